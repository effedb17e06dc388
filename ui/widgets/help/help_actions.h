#pragma once

#include "ui/model/playback/playback.h"
#include "ui/widgets/common/actions.h"

#include <QMainWindow>

namespace crosshatch::internal {

/// The Help menu.
class HelpActions {
    Q_DECLARE_TR_FUNCTIONS(HelpActions)

public:
    static void bind(const Actions& actions, const Playback& playback, QMainWindow* window);
};

} // namespace crosshatch::internal
