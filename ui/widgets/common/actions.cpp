#include "ui/widgets/common/actions.h"

#include "ui/text/rating_names.h"

#include <QRegularExpression>

namespace crosshatch::internal {

QAction* Actions::add(QMenu* menu, const char* name, const QString& text,
                      const QList<QKeySequence>& keys)
{
    QAction* action = menu->addAction(text);
    action->setObjectName(name);
    action->setIconText(withoutMnemonic(text));
    action->setShortcuts(keys);
    // Some texts change, as Undo's does. The list of shortcuts shows the first.
    action->setData(text);
    return action;
}

QMenu* Actions::section(QMenu* menu)
{
    menu->addSeparator();
    return menu;
}

std::array<QAction*, levelCount> Actions::addLevels(QMenu* menu)
{
    std::array<QAction*, levelCount> actions{};
    for (int index = 0; index < levelCount; ++index) {
        const auto level = static_cast<Level>(index);
        const std::string name = std::string(levelId(level)) + "Example";
        actions[index] = add(menu, name.c_str(), RatingNames::level(level));
    }
    return actions;
}

QString withoutMnemonic(QString text)
{
    static const QRegularExpression mnemonic(R"(\(&.\)|&)");
    return text.remove(mnemonic);
}

} // namespace crosshatch::internal
