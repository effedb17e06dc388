#pragma once

#include "ui/text/explanation.h"
#include "ui/text/glossary.h"

#include <QCoreApplication>

namespace crosshatch::internal {

/// Words chains, with one reason for each link. What is true takes the base ink, and what is false
/// the cover ink, as in the picture.
class ChainSentences {
    Q_DECLARE_TR_FUNCTIONS(ChainSentences)

public:
    /// An open chain or a loop.
    static Explanation chain(const Step& step, const Board& board, Glossary& terms);
    static Explanation forcingChain(const Step& step, Glossary& terms);

    /// What an open chain removes and why, once it is known that one of its ends is true.
    static Sentence removalsByEnds(const Step& step, const Board& board);
    /// What a loop removes, each removal after its own reason.
    static Sentence loopRemovals(const Step& step, const Board& board);

private:
    /// One for each link of `ranges`.
    static std::vector<Reason> reasons(const Step& step, const std::vector<LinkRange>& ranges,
                                       Glossary& terms);
    static Sentence contradicts(const ChainContradiction& contradiction);
    static Sentence strongReason(const Link& link);
    static Sentence setReason(const Link& link, const LetteredSet& set);
    static Sentence weakReason(const Link& link);
    static Sentence openEnding(const Step& step, const Board& board);
    static Sentence furtherDigits(const Step& step, const Board& board);
    static Sentence holdsOrSees(const Step& step, Candidate victim);
    static Sentence loopRemoval(const Step& step, const Link& link,
                                const std::vector<Candidate>& victims);
};

} // namespace crosshatch::internal
