#pragma once

#include <QToolButton>

namespace crosshatch::internal {

/// Between cards, and around them.
inline constexpr int cardGap = 10;

/// A rounded panel on the window's background. It is shown and hidden with its content.
class Card : public QWidget {
public:
    explicit Card(QWidget* content, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
};

void paintCardFrame(QWidget& widget);

/// A button for `action`. Clicking it leaves the keyboard where it is.
QToolButton* buttonOf(QAction* action, QToolButton* button = new QToolButton);

/// Makes a widget's text bold and `scale` times its usual size.
void makeHeading(QWidget* widget, double scale);

} // namespace crosshatch::internal
