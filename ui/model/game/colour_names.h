#pragma once

#include "ui/model/game/game_state.h"

#include <QCoreApplication>

namespace crosshatch::internal {

class ColourNames {
    Q_DECLARE_TR_FUNCTIONS(ColourNames)

public:
    /// "Blue Circle": each colour goes with a shape.
    static QString of(Colour colour);
};

} // namespace crosshatch::internal
