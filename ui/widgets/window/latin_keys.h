#pragma once

#include <QMainWindow>

namespace crosshatch::internal {

/// Lets a window's letter shortcuts work under a layout without Latin letters, such as Russian or
/// Greek: the key counts as the letter that an English keyboard has in its place.
class LatinKeys : public QObject {
public:
    explicit LatinKeys(QMainWindow& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QMainWindow& m_window;
};

} // namespace crosshatch::internal
