#pragma once

#include "ui/widgets/common/actions.h"

#include <QWidget>

namespace crosshatch::internal {

/// Buttons for the solving tools. It is shown while More Tools is on.
class ToolTray : public QWidget {
    Q_OBJECT

public:
    explicit ToolTray(const Actions& actions, QWidget* parent = nullptr);
};

} // namespace crosshatch::internal
