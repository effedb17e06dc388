#pragma once

#include "ui/model/playback/moment.h"
#include "ui/model/workbench/board_state.h"
#include "ui/paint/canvas.h"

namespace crosshatch::internal {

/// All that one picture of the board shows.
struct BoardPicture {
    BoardState state;
    /// The step to mark, if any.
    const Scene* scene = nullptr;
    Moment moment;
    std::optional<Cell> cursor;
    /// The cells that keys go to, if they are not just the cursor.
    CellSet selection;
    /// Whether keys go to the cursor.
    bool hasFocus = false;
    /// A digit to pick out wherever it stands or is noted.
    std::optional<Digit> highlighted;
};

/// The one painter of boards, for the window, for paper and for pictures.
void paintBoard(Canvas& canvas, const BoardPicture& picture);

} // namespace crosshatch::internal
