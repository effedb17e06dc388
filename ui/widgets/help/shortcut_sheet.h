#pragma once

#include <QDialog>
#include <QMenuBar>
#include <QTreeWidget>

namespace crosshatch::internal {

/// Lists the board's keys and every shortcut in the menus, so it cannot fall out of date.
class ShortcutSheet : public QDialog {
    Q_OBJECT

public:
    explicit ShortcutSheet(const QMenuBar& menus, QWidget* parent = nullptr);

private:
    QTreeWidgetItem* addGroup(const QString& title);
    void addBoardKeys();

    QTreeWidget* m_list = new QTreeWidget;
};

} // namespace crosshatch::internal
