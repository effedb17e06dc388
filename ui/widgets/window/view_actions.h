#pragma once

#include "ui/model/settings/settings.h"
#include "ui/model/workbench/workbench.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/notice_bar.h"

namespace crosshatch::internal {

/// The View menu: pencil marks, motion, colours and language.
class ViewActions {
    Q_DECLARE_TR_FUNCTIONS(ViewActions)

public:
    static void bind(const Actions& actions, Settings& settings, Workbench& bench,
                     NoticeBar& notices);

    /// The language that the user chose, or nothing for the desktop's.
    static QString chosenLanguage(const Settings& settings);

private:
    static void bindColours(const Actions& actions, Settings& settings);
    static void bindLanguages(const Actions& actions, Settings& settings, NoticeBar& notices);
};

} // namespace crosshatch::internal
