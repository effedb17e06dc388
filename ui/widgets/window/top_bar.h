#pragma once

#include "ui/model/workbench/workbench.h"
#include "ui/widgets/common/actions.h"

#include <QLabel>
#include <QToolButton>

namespace crosshatch::internal {

/// The strip across the window: Open and Save, the mode's tabs, and the puzzle's title and number.
class TopBar : public QWidget {
    Q_OBJECT

public:
    TopBar(Workbench& bench, const Actions& actions, QWidget* parent = nullptr);

    /// Keeps the tabs over `x`, as far as their neighbours allow.
    void centreTabsOn(int x);
    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    void refreshNumber();
    void arrange();

    const Document& m_document;
    QList<QToolButton*> m_fileButtons;
    QWidget* m_files = new QWidget(this);
    QWidget* m_tabs;
    QWidget* m_pager = new QWidget(this);
    QLabel* m_number = new QLabel;
    QLabel* m_title = new QLabel(this);
    int m_centre = 0;
};

} // namespace crosshatch::internal
