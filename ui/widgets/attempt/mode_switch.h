#pragma once

#include <QWidget>

namespace crosshatch::internal {

/// A row of exclusive actions, drawn as the segments of one control.
class ModeSwitch : public QWidget {
public:
    explicit ModeSwitch(const QList<QAction*>& modes, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace crosshatch::internal
