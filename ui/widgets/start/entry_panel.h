#pragma once

#include "ui/widgets/board/pad_panel.h"
#include "ui/widgets/start/ways_in.h"

namespace crosshatch::internal {

/// What stands beside the board while a puzzle is typed: the digit pad, and what can be done next.
/// With nothing open it is the first screen.
class EntryPanel : public PadPanel {
    Q_OBJECT

public:
    EntryPanel(Workbench& bench, BoardView& board, const Actions& actions, UnfinishedGames& games,
               RecentFiles& recent);

private:
    void refresh();

    Workbench& m_bench;
    WaysIn* m_waysIn;
    QLabel* m_remark = labelOf(
        Voice::Remark, tr("Only the clues are shown. Your game is kept, and comes back in Solve."),
        "gameIsKept");
    QPushButton* m_watch;
    QPushButton* m_solve;
    QPushButton* m_mend;
};

} // namespace crosshatch::internal
