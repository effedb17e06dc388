#include "ui/widgets/common/menus.h"

#include <QRegularExpression>

namespace crosshatch::internal {

QAction* addMenuAction(QMenu* menu, const char* name, const QString& text,
                       const QList<QKeySequence>& shortcuts)
{
    QAction* action = menu->addAction(text);
    action->setObjectName(name);
    action->setIconText(withoutMnemonic(text));
    action->setShortcuts(shortcuts);
    return action;
}

QString withoutMnemonic(QString text)
{
    static const QRegularExpression mnemonic(R"(\(&.\)|&)");
    return text.remove(mnemonic);
}

} // namespace crosshatch::internal
