#include "ui/widgets/help/help_actions.h"

#include "ui/widgets/help/command_finder.h"
#include "ui/widgets/help/manual_viewer.h"
#include "ui/widgets/help/shortcut_sheet.h"

#include <QMessageBox>

namespace crosshatch::internal {
namespace {

void showForNow(QDialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->show();
}

} // namespace

void HelpActions::bind(const Actions& actions, QMainWindow* window)
{
    onTrigger(actions.manual, window, [window] { showForNow(new ManualViewer(window)); });
    onTrigger(actions.shortcuts, window,
              [&actions, window] { showForNow(new ShortcutSheet(actions, window)); });
    onTrigger(actions.findCommand, window,
              [&actions, window] { showForNow(new CommandFinder(actions, window)); });
    onTrigger(actions.about, window, [window] {
        QMessageBox::about(window, tr("About Crosshatch"),
                           tr("Crosshatch %1\n\nA Sudoku solver that shows its reasoning.\n"
                              "Languages other than English are machine-translated.")
                               .arg(QCoreApplication::applicationVersion()));
    });
}

} // namespace crosshatch::internal
