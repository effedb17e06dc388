#pragma once

#include "ui/model/workbench/workbench.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/controls.h"

namespace crosshatch::internal {

/// The strip across the window: New Puzzle, Open and Save; the mode's tabs; the puzzle's title; and
/// Undo and Find a Command. While the list is hidden, it has the puzzle's number too.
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
    QToolButton* addButton(QAction* action, const char* icon);
    void refresh();
    /// Takes the words off as many buttons as is needed for all to fit, and in the end hides the
    /// number.
    void shorten();
    void arrange();

    const Document& m_document;
    const QAction* m_showList;
    /// In the order in which they give up their words.
    QList<QToolButton*> m_buttons;
    QWidget* m_start = new QWidget(this);
    QWidget* m_tabs = nullptr;
    QWidget* m_end = new QWidget(this);
    QWidget* m_pager = new QWidget;
    QLabel* m_number = new QLabel;
    QLabel* m_title = new ElidedLabel(Voice::Heading, "puzzleTitle");
    int m_centre = 0;
};

} // namespace crosshatch::internal
