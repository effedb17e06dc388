#pragma once

#include "ui/model/settings/settings.h"
#include "ui/model/workbench/board_model.h"
#include "ui/widgets/common/menus.h"
#include "ui/widgets/common/notice_bar.h"

#include <QCoreApplication>

namespace crosshatch::internal {

/// The View menu: pencil marks, motion, colours and language.
class ViewActions {
    Q_DECLARE_TR_FUNCTIONS(ViewActions)

public:
    static void add(QMenu* menu, Settings& settings, BoardModel& board, Playback& playback,
                    NoticeBar& notices);

    /// The language that the user chose, or nothing for the desktop's.
    static QString chosenLanguage(const Settings& settings);

private:
    static void addColourSchemes(QMenu* menu, Settings& settings);
    static void addLanguages(QMenu* menu, Settings& settings, NoticeBar& notices);
};

} // namespace crosshatch::internal
