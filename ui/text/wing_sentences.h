#pragma once

#include "ui/text/explanation.h"

#include <QCoreApplication>

namespace crosshatch::internal {

/// Words the wings, with one reason for each link.
class WingSentences {
    Q_DECLARE_TR_FUNCTIONS(WingSentences)

public:
    /// XY-Wing and XYZ-Wing.
    static Explanation pivotWing(const Step& step);
    static Explanation wWing(const Step& step);
};

} // namespace crosshatch::internal
