#pragma once

#include <QCoreApplication>
#include <QProgressDialog>
#include <QTimer>

namespace crosshatch::internal {

/// For a command that needs a Loader's or a Saver's result, and gives false if the user will not
/// wait for it. Input waits its turn, until a dialog appears whose Cancel can be clicked.
template <typename Worker>
[[nodiscard]] bool waitFor(const Worker& worker, const QString& text, QWidget& window)
{
    if (!worker.isBusy())
        return true;
    QProgressDialog dialog(&window);
    dialog.setWindowTitle(QStringLiteral("Crosshatch"));
    dialog.setWindowModality(Qt::WindowModal);
    dialog.setLabelText(text);
    dialog.setRange(0, 0);
    // Stops its own timer. It must be gone before the worker's result brings up any question.
    dialog.reset();
    QTimer delay;
    delay.setSingleShot(true);
    delay.callOnTimeout(&dialog, &QWidget::show);
    QObject::connect(&worker, &Worker::busyChanged, &dialog, [&](bool isBusy) {
        dialog.hide();
        isBusy ? delay.start() : delay.stop();
    });
    delay.start(400);
    while (worker.isBusy() && !dialog.wasCanceled())
        QCoreApplication::processEvents(
            QEventLoop::WaitForMoreEvents
            | (dialog.isVisible() ? QEventLoop::AllEvents : QEventLoop::ExcludeUserInputEvents));
    return !dialog.wasCanceled();
}

} // namespace crosshatch::internal
