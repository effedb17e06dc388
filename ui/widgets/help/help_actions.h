#pragma once

#include "ui/widgets/common/actions.h"

#include <QMainWindow>

namespace crosshatch::internal {

/// The Help menu.
class HelpActions {
    Q_DECLARE_TR_FUNCTIONS(HelpActions)

public:
    static void bind(const Actions& actions, QMainWindow* window);
};

} // namespace crosshatch::internal
