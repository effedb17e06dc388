#include "ui/widgets/common/actions.h"

#include "ui/text/rating_names.h"

#include <QRegularExpression>

namespace crosshatch::internal {

namespace {

void collectCommands(const QMenu& menu, const QString& group, const QString& prefix,
                     std::vector<Actions::Command>& commands)
{
    for (QAction* action : menu.actions()) {
        // Only commands have data. Recent files and games have none, but their menus have.
        if (action->menu() != nullptr && !action->data().isValid())
            collectCommands(*action->menu(), group, withoutMnemonic(action->text()) + " > ",
                            commands);
        else if (action->data().isValid()
                 && (action->parent() == &menu || action->menu() != nullptr))
            commands.push_back(
                {prefix + withoutMnemonic(action->data().toString()), action, group});
    }
}

} // namespace

std::vector<Actions::Command> Actions::commands() const
{
    std::vector<Command> all;
    for (const QMenu* menu :
         {fileMenu, editMenu, viewMenu, puzzleMenu, helpMenu, listMenu, watchMenu, solveMenu})
        collectCommands(*menu, withoutMnemonic(menu->title()), {}, all);
    return all;
}

QAction* Actions::add(QMenu* menu, const char* name, const QString& text,
                      const QList<QKeySequence>& keys)
{
    QAction* action = menu->addAction(text);
    action->setObjectName(name);
    action->setIconText(withoutMnemonic(text));
    action->setShortcuts(keys);
    // Some texts change, as Undo's does. A list of commands shows the first.
    action->setData(text);
    return action;
}

QMenu* Actions::addChangingMenu(QMenu* menu, const QString& title)
{
    QMenu* submenu = menu->addMenu(title);
    submenu->menuAction()->setData(title);
    return submenu;
}

QMenu* Actions::section(QMenu* menu)
{
    menu->addSeparator();
    return menu;
}

QMenu* Actions::localMenu(const QString& title) const
{
    auto* menu = new QMenu(title, bar.window());
    bar.window()->addAction(menu->menuAction());
    return menu;
}

std::array<QAction*, levelCount> Actions::addLevels(QMenu* menu, const char* suffix)
{
    std::array<QAction*, levelCount> actions{};
    for (int index = 0; index < levelCount; ++index) {
        const auto level = static_cast<Level>(index);
        const std::string name = std::string(levelId(level)) + suffix;
        actions[index] = add(menu, name.c_str(), RatingNames::level(level));
    }
    return actions;
}

Actions::ColourActions Actions::addColours(QMenu* menu, const char* name,
                                           Qt::KeyboardModifiers modifiers)
{
    constexpr std::array keys{Qt::Key_A, Qt::Key_B, Qt::Key_C, Qt::Key_D};
    ColourActions actions{};
    for (std::size_t index = 0; index < actions.size(); ++index)
        actions[index] = add(menu, (name + std::to_string(index + 1)).c_str(),
                             ColourNames::of(allColours[index]), {modifiers | keys[index]});
    return actions;
}

std::array<QAction*, Digit::count> Actions::addDigitFilters(QMenu* menu)
{
    std::array<QAction*, Digit::count> actions{};
    for (Digit digit : DigitSet::all())
        actions[digit.index()] = add(menu, ("filter" + std::to_string(digit.value())).c_str(),
                                     tr("Places for &%1").arg(digit.value()),
                                     {Qt::ALT | static_cast<Qt::Key>(Qt::Key_0 + digit.value())});
    return actions;
}

Actions::TimedGames Actions::addTimedGames(QMenu* menu)
{
    TimedGames games;
    for (int minutes : {5, 10, 15})
        games.emplace_back(add(menu, ("minutesGame" + std::to_string(minutes)).c_str(),
                               tr("About %1 minutes").arg(minutes)),
                           minutes);
    return games;
}

QString withoutMnemonic(QString text)
{
    static const QRegularExpression mnemonic(R"(\(&.\)|&)");
    return text.remove(mnemonic);
}

QString keysText(const QList<QKeySequence>& keys)
{
    QStringList names;
    for (const QKeySequence& key : keys)
        names << key.toString(QKeySequence::NativeText);
    names.removeDuplicates();
    return names.join("  ·  ");
}

void nameKeyInToolTip(QAction* action)
{
    const QString name = withoutMnemonic(action->text());
    const QString key = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip(key.isEmpty() ? name : QStringLiteral("%1 (%2)").arg(name, key));
}

} // namespace crosshatch::internal
