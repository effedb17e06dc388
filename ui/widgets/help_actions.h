#pragma once

#include <QCoreApplication>
#include <QMenu>

namespace crosshatch::internal {

/// The Help menu.
class HelpActions {
    Q_DECLARE_TR_FUNCTIONS(HelpActions)

public:
    static void add(QMenu* menu, QWidget* window);
};

} // namespace crosshatch::internal
