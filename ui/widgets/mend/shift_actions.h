#pragma once

#include "ui/widgets/board/board_view.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/notice_bar.h"

namespace crosshatch::internal {

/// Insert and delete a cell at the cursor, shifting the rest, as a text editor does with letters.
class ShiftActions {
    Q_DECLARE_TR_FUNCTIONS(crosshatch::internal::ShiftActions)

public:
    static void bind(const Actions& actions, Workbench& bench, BoardView& board,
                     NoticeBar& notices);
};

} // namespace crosshatch::internal
