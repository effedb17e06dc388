#pragma once

#include "ui/model/board_model.h"
#include "ui/model/settings.h"
#include "ui/widgets/menus.h"

#include <QCoreApplication>

namespace crosshatch::internal {

/// The View menu: pencil marks, motion and colours.
class ViewActions {
    Q_DECLARE_TR_FUNCTIONS(ViewActions)

public:
    static void add(QMenu* menu, Settings& settings, BoardModel& board, Playback& playback);

private:
    static void addColourSchemes(QMenu* menu, Settings& settings);
};

} // namespace crosshatch::internal
