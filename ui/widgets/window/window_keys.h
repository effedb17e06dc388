#pragma once

#include <QMainWindow>

namespace crosshatch::internal {

/// Makes shortcuts work where Qt's own do not. Under a layout without Latin letters, such as
/// Russian or Greek, a key counts as the letter that an English keyboard has in its place. And the
/// key for Quit works in every dialog and other window that belongs to this one.
class WindowKeys : public QObject {
public:
    WindowKeys(QMainWindow& window, QAction* quit);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool owns(const QObject* object) const;
    void closeDialogsAndQuit();

    QMainWindow& m_window;
    QAction* m_quit;
};

} // namespace crosshatch::internal
