#include "ui/widgets/window/mode_tabs.h"

namespace crosshatch::internal {

ModeTabs::ModeTabs(Workbench& bench, const Actions& actions, QWidget* parent)
    : TabStrip(parent)
{
    const auto addMode = [&](Mode mode, QAction* action, const QString& title, const QString& tip) {
        action->setIconText(title);
        action->setToolTip(tip);
        QWidget* tab = addTab(action);
        onTrigger(action, &bench, [&bench, mode] { bench.choose(mode); });
        const auto refresh = [&bench, mode, action, tab] {
            tab->setVisible(mode != Mode::Check || bench.allows(mode));
            action->setEnabled(bench.allows(mode));
            action->setChecked(tabOf(bench.mode()) == mode);
        };
        connect(&bench, &Workbench::changed, this, refresh);
        refresh();
    };
    //: The tab of the mode in which a puzzle is compared with the picture that it was read from
    addMode(Mode::Check, actions.checkReading, tr("Check"), tr("Compare it with its picture"));
    //: The tab of the mode in which clues are typed
    addMode(Mode::Enter, actions.enterClues, tr("Enter"), tr("Type or correct the clues (F2)"));
    addMode(Mode::Watch, actions.watchSteps, tr("Watch"), tr("Watch it being solved (F5 plays)"));
    addMode(Mode::Solve, actions.solveMyself, tr("Solve"),
            tr("Solve it yourself, if it has exactly one solution (F3)"));
}

} // namespace crosshatch::internal
