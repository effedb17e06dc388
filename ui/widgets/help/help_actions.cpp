#include "ui/widgets/help/help_actions.h"

#include "ui/widgets/common/menus.h"
#include "ui/widgets/help/manual_viewer.h"
#include "ui/widgets/help/shortcut_sheet.h"
#include "ui/widgets/learn/technique_guide.h"

#include <QMessageBox>

namespace crosshatch::internal {
namespace {

void showForNow(QDialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->show();
}

} // namespace

void HelpActions::add(QMenu* menu, const Playback& playback, QMainWindow* window)
{
    QObject::connect(addMenuAction(menu, "manual", tr("&Manual"), {Qt::Key_F1}),
                     &QAction::triggered, window,
                     [window] { showForNow(new ManualViewer(window)); });
    QObject::connect(addMenuAction(menu, "shortcuts", tr("&Keyboard Shortcuts"),
                                   {Qt::CTRL | Qt::Key_Question, Qt::SHIFT | Qt::Key_F1}),
                     &QAction::triggered, window,
                     [window] { showForNow(new ShortcutSheet(*window->menuBar(), window)); });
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
