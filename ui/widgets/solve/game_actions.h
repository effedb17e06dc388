#pragma once

#include "ui/model/settings/settings.h"
#include "ui/widgets/board/board_view.h"
#include "ui/widgets/common/actions.h"

namespace crosshatch::internal {

/// The commands of a game, enabled as they apply.
class GameActions : public QObject {
    Q_OBJECT

public:
    GameActions(Workbench& bench, BoardView& board, const Actions& actions, Settings& settings);

private:
    void refresh();

    Workbench& m_bench;
    const Actions& m_actions;
};

} // namespace crosshatch::internal
