#pragma once

#include "core/step/technique.h"

#include <QCoreApplication>

namespace crosshatch::internal {

/// What a technique is called, and what it is, apart from any one step.
class TechniqueText {
    Q_DECLARE_TR_FUNCTIONS(TechniqueText)

public:
    static QString name(Technique technique);
    /// One short paragraph of plain text.
    static QString about(Technique technique);
};

} // namespace crosshatch::internal
