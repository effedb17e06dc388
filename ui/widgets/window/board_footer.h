#pragma once

#include "ui/model/workbench/workbench.h"
#include "ui/widgets/common/actions.h"

#include <QLabel>

namespace crosshatch::internal {

/// What stands under the board: the verdict, and then the mode's own row. That is the player in
/// Watch, a quiet way to it in a game, and help in Enter and Check. It is always as high, so the
/// board keeps its size.
class BoardFooter : public QWidget {
    Q_OBJECT

public:
    BoardFooter(Workbench& bench, const Actions& actions);

private:
    void refresh();

    Workbench& m_bench;
    const Actions& m_actions;
    QWidget* m_row = new QWidget;
    QLabel* m_typingHelp;
    QLabel* m_legend;
    QWidget* m_watchOn;
    /// It is made when it is first shown.
    QWidget* m_player = nullptr;
};

} // namespace crosshatch::internal
