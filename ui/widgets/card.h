#pragma once

#include <QWidget>

namespace crosshatch::internal {

/// A rounded panel on the window's background. It is shown and hidden with its content.
class Card : public QWidget {
public:
    explicit Card(QWidget* content, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
};

/// Makes a widget's text bold and `scale` times its usual size.
void makeHeading(QWidget* widget, double scale);

} // namespace crosshatch::internal
