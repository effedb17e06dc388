#pragma once

#include "ui/model/workbench/workbench.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/tab_strip.h"

namespace crosshatch::internal {

/// The tabs that say which mode is on, and the commands behind them.
class ModeTabs : public TabStrip {
    Q_OBJECT

public:
    ModeTabs(Workbench& bench, const Actions& actions, QWidget* parent = nullptr);
};

} // namespace crosshatch::internal
