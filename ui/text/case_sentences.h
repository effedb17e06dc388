#pragma once

#include "ui/text/explanation.h"

#include <QCoreApplication>

namespace crosshatch::internal {

/// Words the cases of a pattern, as the board plays them.
class CaseSentences {
    Q_DECLARE_TR_FUNCTIONS(CaseSentences)

public:
    /// One for each case.
    static std::vector<Reason> reasons(const std::vector<PatternCase>& cases);

private:
    /// One of the two ways to fill a unique rectangle.
    static Sentence filling(const PatternCase& way, bool isFirst);
};

} // namespace crosshatch::internal
