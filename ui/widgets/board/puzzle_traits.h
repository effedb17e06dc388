#pragma once

#include "ui/widgets/board/board_view.h"
#include "ui/widgets/common/notice_bar.h"

namespace crosshatch::internal {

/// Has `action` tell of the puzzle's symmetry and its SE rating, and point out its redundant clues
/// on the board.
void bindPuzzleTraits(QAction* action, Workbench& bench, BoardView& board, NoticeBar& notices);

} // namespace crosshatch::internal
