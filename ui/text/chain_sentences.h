#pragma once

#include "core/board/candidate_set.h"
#include "ui/text/explanation.h"

#include <QCoreApplication>

namespace crosshatch::internal {

/// Words chains, with one reason for each link. What is true takes the base ink, and what is false
/// the cover ink, as in the picture.
class ChainSentences {
    Q_DECLARE_TR_FUNCTIONS(ChainSentences)

public:
    /// An open chain or a loop.
    static Explanation chain(const Step& step, const Board& board);
    static Explanation forcingChain(const Step& step);

private:
    static std::vector<Sentence> reasons(const Step& step);
    static Sentence strongReason(const Step& step, const Link& link, bool varied);
    static Sentence weakReason(const Link& link, bool varied);
    static Sentence caseReason(const Link& link, int number, int count);
    static Sentence openEnding(const Step& step);
    /// Names each removal after its own reason.
    static Sentence loopEnding(const Step& step, const Board& board);
    static Sentence loopRemoval(const Link& link, const CandidateSet& victims);
    /// Why the removals follow that conflict with both statements, given that one is true.
    static Sentence consequence(const Step& step, const Candidates& one, const Candidates& other);
};

} // namespace crosshatch::internal
