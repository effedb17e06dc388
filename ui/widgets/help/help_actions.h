#pragma once

#include "ui/model/playback/playback.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QMenu>

namespace crosshatch::internal {

/// The Help menu.
class HelpActions {
    Q_DECLARE_TR_FUNCTIONS(HelpActions)

public:
    static void add(QMenu* menu, const Playback& playback, QMainWindow* window);
};

} // namespace crosshatch::internal
