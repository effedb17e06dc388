#pragma once

#include "ui/text/explanation.h"

#include <QCoreApplication>

namespace crosshatch::internal {

/// What the wording of all the patterns has in common.
class PatternSentences {
    Q_DECLARE_TR_FUNCTIONS(PatternSentences)

public:
    /// An argument under the name of its technique, which ends with what the step removes.
    static Explanation argument(const Step& step, Sentence opening, std::vector<Sentence> reasons,
                                Sentence summary);

    /// That one of the cells of the extra marks holds their digit, and what follows.
    static Sentence oneHoldsExtra(const Step& step);
};

} // namespace crosshatch::internal
