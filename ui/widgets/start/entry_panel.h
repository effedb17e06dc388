#pragma once

#include "ui/widgets/board/board_view.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/start/unfinished_games.h"

#include <QLabel>
#include <QPushButton>

namespace crosshatch::internal {

/// What stands beside the board while a puzzle is typed: a line of help, the digit pad, and what
/// can be done next. With an empty board it is the first screen, and offers the other ways to
/// begin.
class EntryPanel : public QWidget {
    Q_OBJECT

public:
    EntryPanel(Workbench& bench, BoardView& board, const Actions& actions, UnfinishedGames& games,
               QWidget* parent = nullptr);

private:
    QWidget* createOtherWays(const Actions& actions);
    QWidget* createContinue();
    void refresh();
    void lookForGame();

    Workbench& m_bench;
    UnfinishedGames& m_games;
    QLabel* m_title = new QLabel;
    QLabel* m_help = new QLabel;
    QLabel* m_gameText = new QLabel;
    QWidget* m_continue;
    QWidget* m_otherWays;
    QPushButton* m_watch;
    QPushButton* m_solve;
    QPushButton* m_mend;
    GameId m_unfinished;
    bool m_wasEmpty = false;
};

} // namespace crosshatch::internal
