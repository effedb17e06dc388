#pragma once

#include "ui/model/workbench/workbench.h"
#include "ui/widgets/common/actions.h"

namespace crosshatch::internal {

/// Stands in the explanation's place before the first step, and says how to begin.
class ReadyPanel : public QWidget {
    Q_OBJECT

public:
    ReadyPanel(Workbench& bench, const Actions& actions, QWidget* parent = nullptr);
};

} // namespace crosshatch::internal
