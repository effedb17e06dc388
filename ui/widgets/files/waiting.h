#pragma once

#include <QCoreApplication>

namespace crosshatch::internal {

/// For a command that needs a Loader's or a Saver's result. The window stays painted, with its
/// progress shown, and input waits its turn.
template <typename Worker>
void waitWhileBusy(const Worker& worker)
{
    while (worker.isBusy())
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents
                                        | QEventLoop::WaitForMoreEvents);
}

} // namespace crosshatch::internal
