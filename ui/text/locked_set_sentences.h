#pragma once

#include "ui/text/explanation.h"
#include "ui/text/glossary.h"

#include <QCoreApplication>

namespace crosshatch::internal {

/// Words ALS-XZ, the pattern of two almost locked sets.
class LockedSetSentences {
    Q_DECLARE_TR_FUNCTIONS(LockedSetSentences)

public:
    /// The rare ones that use a set twice, or close into a longer loop, are clearer as chains, and
    /// are told so.
    static Explanation pattern(const Step& step, const Board& board, Glossary& terms);

private:
    static Sentence notBoth(const Link& link, const LetteredSet& one, const LetteredSet& other);
    static Sentence oneSetHolds(const Step& step, const LetteredSet& first,
                                const LetteredSet& last);
};

} // namespace crosshatch::internal
