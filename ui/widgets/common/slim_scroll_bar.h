#pragma once

#include <QScrollBar>

namespace crosshatch::internal {

/// An upright scroll bar that shows nothing but its handle, for lists inside a card.
class SlimScrollBar : public QScrollBar {
public:
    explicit SlimScrollBar(QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace crosshatch::internal
