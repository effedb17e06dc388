#pragma once

#include "core/step/technique.h"

#include <QCoreApplication>

namespace crosshatch::internal {

class SpottingText {
    Q_DECLARE_TR_FUNCTIONS(SpottingText)

public:
    /// How a person searches for the technique, as one short paragraph of plain text.
    static QString advice(Technique technique);
};

} // namespace crosshatch::internal
