#pragma once

#include "ui/text/explanation.h"

#include <QCoreApplication>

namespace crosshatch::internal {

/// Words the wings.
class WingSentences {
    Q_DECLARE_TR_FUNCTIONS(WingSentences)

public:
    /// XY-Wing and XYZ-Wing, with one reason for each link.
    static Explanation pivotWing(const Step& step);
    static Explanation wWing(const Step& step);
};

} // namespace crosshatch::internal
