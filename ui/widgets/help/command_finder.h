#pragma once

#include "ui/widgets/common/actions.h"

#include <QDialog>
#include <QLineEdit>
#include <QTreeWidget>

namespace crosshatch::internal {

/// Find a Command: lists the commands whose names hold the words typed, with their keys, and runs
/// one. Those that do not apply now come last, in grey.
class CommandFinder : public QDialog {
    Q_OBJECT

public:
    CommandFinder(const Actions& actions, QWidget* window);

protected:
    /// The keys that the field has no use for work the list.
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fill();
    void run(const QTreeWidgetItem* item);

    std::vector<Actions::Command> m_commands;
    QLineEdit* m_field = new QLineEdit;
    QTreeWidget* m_list = new QTreeWidget;
    QWidget* m_nothing;
};

} // namespace crosshatch::internal
