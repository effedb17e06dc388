#pragma once

#include "ui/widgets/board/board_view.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/notice_bar.h"

namespace crosshatch::internal {

/// Insert and delete a cell at the cursor, shifting the rest, as a text editor does with letters.
class ShiftActions : public QObject {
    Q_OBJECT

public:
    ShiftActions(const Actions& actions, Workbench& bench, BoardView& board, NoticeBar& notices);

private:
    void insertCell();
    void deleteCell();

    Document& m_document;
    BoardView& m_board;
    NoticeBar& m_notices;
};

} // namespace crosshatch::internal
