#include "ui/widgets/help_actions.h"

#include "ui/widgets/learn/technique_guide.h"
#include "ui/widgets/menus.h"

#include <QMessageBox>

namespace crosshatch::internal {

void HelpActions::add(QMenu* menu, const Playback& playback, QWidget* window)
{
    QObject::connect(addMenuAction(menu, "techniqueGuide", tr("&Techniques")), &QAction::triggered,
                     window, [&playback, window] {
                         TechniqueGuide::showPage(Technique::HiddenSingle,
                                                  playback.hasReducedMotion(), window);
                     });
    QObject::connect(addMenuAction(menu, "about", tr("&About Crosshatch")), &QAction::triggered,
                     window, [window] {
                         QMessageBox::about(
                             window, tr("About Crosshatch"),
                             tr("Crosshatch %1\n\nA Sudoku solver that shows its reasoning.\n"
                                "Languages other than English are machine-translated.")
                                 .arg(QCoreApplication::applicationVersion()));
                     });
}

} // namespace crosshatch::internal
