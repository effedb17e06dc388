#pragma once

#include <QActionGroup>
#include <QWidget>

namespace crosshatch::internal {

/// A row of tabs in one rounded frame, of which one is lit.
class TabStrip : public QWidget {
    Q_OBJECT

public:
    explicit TabStrip(QWidget* parent = nullptr);

    /// The tab shows the action's icon text, and is lit while the action is checked.
    QWidget* addTab(QAction* action);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QActionGroup* m_group = new QActionGroup(this);
};

} // namespace crosshatch::internal
