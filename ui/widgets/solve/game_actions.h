#pragma once

#include "ui/model/settings/settings.h"
#include "ui/widgets/board/board_view.h"
#include "ui/widgets/common/actions.h"

namespace crosshatch::internal {

/// The commands of a game, enabled as they apply.
class GameActions {
    Q_DECLARE_TR_FUNCTIONS(crosshatch::internal::GameActions)

public:
    static void bind(Workbench& bench, BoardView& board, const Actions& actions,
                     Settings& settings);

private:
    static void refresh(Workbench& bench, const Actions& actions);
};

} // namespace crosshatch::internal
