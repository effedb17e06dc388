#include "ui/widgets/menus.h"

namespace crosshatch::internal {

QAction* addMenuAction(QMenu* menu, const char* name, const QString& text,
                       const QList<QKeySequence>& shortcuts)
{
    QAction* action = menu->addAction(text);
    action->setObjectName(name);
    action->setShortcuts(shortcuts);
    return action;
}

} // namespace crosshatch::internal
