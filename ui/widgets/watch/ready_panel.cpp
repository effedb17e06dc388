#include "ui/widgets/watch/ready_panel.h"

#include "ui/widgets/common/card.h"
#include "ui/widgets/common/controls.h"

namespace crosshatch::internal {

ReadyPanel::ReadyPanel(Workbench& bench, const Actions& actions, QWidget* parent)
    : QWidget(parent)
{
    QLabel* correcting = labelOf(Voice::Remark, tr("To change a clue, go to Enter (F2)."));
    QVBoxLayout* layout = columnIn(this);
    layout->addWidget(labelOf(Voice::Title, tr("Ready to watch")));
    layout->addWidget(labelOf(
        Voice::Body, tr("Space plays and pauses. The Right and Left keys take one step at a "
                        "time.")));
    layout->addWidget(correcting);
    layout->addSpacing(controlGap);
    layout->addWidget(
        wideButton("watch", tr("Watch It Being Solved"), actions.play, Emphasis::Primary));
    layout->addWidget(offerOf(actions.backToGame));
    layout->addStretch();
    const auto refresh = [&bench, correcting] { correcting->setVisible(!bench.showsGame()); };
    connect(&bench, &Workbench::changed, this, refresh);
    refresh();
}

} // namespace crosshatch::internal
