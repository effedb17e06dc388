#pragma once

#include "ui/widgets/common/actions.h"

#include <QDialog>
#include <QTreeWidget>

namespace crosshatch::internal {

/// Lists the board's keys and every command's, so it cannot fall out of date.
class ShortcutSheet : public QDialog {
    Q_OBJECT

public:
    explicit ShortcutSheet(const Actions& actions, QWidget* parent = nullptr);

private:
    QTreeWidgetItem* addGroup(const QString& title);
    void addBoardKeys();

    QTreeWidget* m_list = new QTreeWidget;
};

} // namespace crosshatch::internal
