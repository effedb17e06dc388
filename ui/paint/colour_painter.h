#pragma once

#include "ui/model/workbench/board_state.h"
#include "ui/paint/canvas.h"

#include <QIcon>

namespace crosshatch::internal {

// The user's colours. Each has a shape of its own, so that none is known by its hue alone.

/// A large shape in each coloured cell, and a small one for each coloured mark. Digits go on top.
void paintColours(Canvas& canvas, const BoardState& state);

/// For buttons and menus. It follows the palette.
QIcon colourIcon(Colour colour);

} // namespace crosshatch::internal
