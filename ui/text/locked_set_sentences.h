#pragma once

#include "ui/text/explanation.h"

#include <QCoreApplication>

namespace crosshatch::internal {

/// Words almost locked sets, and the two patterns that are made of them.
class LockedSetSentences {
    Q_DECLARE_TR_FUNCTIONS(LockedSetSentences)

public:
    /// Gives the set its letter, by which it is called from then on.
    static Sentence introduction(const LetteredSet& set);

    /// ALS-XZ and ALS-XY-Wing. The rare ones that use a set twice, or close into a longer loop,
    /// are clearer as chains, and are told so.
    static Explanation pattern(const Step& step, const Board& board);

private:
    static Sentence notBoth(const Link& link, const LetteredSet& one, const LetteredSet& other);
    static Sentence wingCase(const Link& link, const LetteredSet& middle, const LetteredSet& outer,
                             const Candidates& end);
    static Sentence outerSetHolds(const Step& step, const LetteredSet& first,
                                  const LetteredSet& last);
};

} // namespace crosshatch::internal
