#pragma once

#include "core/path/walkthrough.h"
#include "ui/text/explanation.h"

#include <QCoreApplication>

namespace crosshatch::internal {

/// Words what a puzzle comes to.
class OutcomeSentences {
    Q_DECLARE_TR_FUNCTIONS(OutcomeSentences)

public:
    /// "36 clues · one solution"
    static QString verdict(const Grid& clues, Verdict verdict);

    /// Why `walk` goes no further. `reached` is the board after its last step.
    static Explanation ending(const Walkthrough& walk, const Board& reached,
                              const TechniqueSet& allowed);

    /// What to say of a solution that is simply shown.
    static Explanation solution(Verdict verdict);

private:
    static Explanation stuck(const Board& reached, const TechniqueSet& allowed);
    static Explanation unsolvable(const Walkthrough& walk, const Board& reached);
};

} // namespace crosshatch::internal
