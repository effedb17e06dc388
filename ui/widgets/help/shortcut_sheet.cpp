#include "ui/widgets/help/shortcut_sheet.h"

#include "ui/widgets/look/look.h"

#include <QDialogButtonBox>
#include <QVBoxLayout>

namespace crosshatch::internal {

ShortcutSheet::ShortcutSheet(const Actions& actions, QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Keyboard Shortcuts"));
    m_list->setAccessibleName(windowTitle());
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setItemsExpandable(false);
    addBoardKeys();
    QTreeWidgetItem* group = nullptr;
    for (const Actions::Command& command : actions.commands()) {
        if (group == nullptr || group->text(0) != command.group)
            group = addGroup(command.group);
        if (!command.action->shortcuts().isEmpty())
            new QTreeWidgetItem(group, {command.name, keysText(command.action->shortcuts())});
    }
    m_list->expandAll();
    m_list->resizeColumnToContents(0);
    m_list->setColumnWidth(0, m_list->columnWidth(0) + fontMetrics().height());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_list);
    layout->addWidget(buttons);
    resizeWithinScreen(*this, {660, 680});
}

QTreeWidgetItem* ShortcutSheet::addGroup(const QString& title)
{
    auto* group = new QTreeWidgetItem(m_list, {title});
    QFont bold = font();
    bold.setBold(true);
    group->setFont(0, bold);
    return group;
}

void ShortcutSheet::addBoardKeys()
{
    QTreeWidgetItem* group = addGroup(tr("On the board"));
    const auto add = [group](const QString& action, const QString& keys) {
        new QTreeWidgetItem(group, {action, keys});
    };
    add(tr("Enter a digit"), "1 … 9");
    add(tr("Leave a blank"), keysText({Qt::Key_Space, Qt::Key_0, Qt::Key_Period}));
    add(tr("Go back and clear"), keysText({Qt::Key_Backspace}));
    add(tr("Clear the cell"), keysText({Qt::Key_Delete}));
    add(tr("Go to the next row"), keysText({Qt::Key_Enter}));
    add(tr("Move"), "← ↑ → ↓  ·  " + keysText({Qt::Key_Home, Qt::Key_End}));
    add(tr("Pencil mark, when solving it yourself"), keysText({Qt::CTRL | Qt::Key_1}) + " … 9");
    add(tr("Select several cells, when solving"), keysText({Qt::SHIFT | Qt::Key_Right}) + " …");
    add(tr("Move and keep the selection"), keysText({Qt::CTRL | Qt::Key_Right}) + " …");
    add(tr("Add the cell to the selection, or take it out"), keysText({Qt::CTRL | Qt::Key_Space}));
    add(tr("Open the cell's menu, when solving"), keysText({Qt::Key_Menu}));
    add(tr("Pause or go on, while watching"), keysText({Qt::Key_Space}));
    add(tr("Previous or next step or link, while watching"), "← →");
    add(tr("Next marked cell, when checking a picture"), keysText({Qt::Key_Tab}));
    add(tr("Clue or not, when checking a picture"), keysText({Qt::Key_Space}));
    add(tr("Leave the board"), keysText({Qt::Key_Tab}));
}

} // namespace crosshatch::internal
