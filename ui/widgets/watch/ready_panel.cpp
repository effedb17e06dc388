#include "ui/widgets/watch/ready_panel.h"

#include "ui/widgets/common/card.h"

#include <QLabel>
#include <QVBoxLayout>

namespace crosshatch::internal {

ReadyPanel::ReadyPanel(Workbench& bench, const Actions& actions, QWidget* parent)
    : QWidget(parent)
{
    auto* title = new QLabel(tr("Ready to watch"));
    makeHeading(title, 1.45);
    auto* help = new QLabel(tr("Space plays and pauses. The Right and Left keys take one step at a "
                               "time."));
    auto* correcting = new QLabel(tr("To change a clue, go to Enter (F2)."));
    correcting->setForegroundRole(QPalette::PlaceholderText);
    QPushButton* back =
        wideButton("backToGame", actions.backToGame->iconText(), actions.backToGame);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 10);
    for (QLabel* label : {title, help, correcting}) {
        label->setWordWrap(true);
        layout->addWidget(label);
    }
    layout->addSpacing(8);
    layout->addWidget(wideButton("watch", tr("Watch It Being Solved"), actions.play));
    layout->addWidget(back);
    layout->addStretch();
    connect(&bench, &Workbench::changed, this, [&bench, correcting, back] {
        correcting->setVisible(!bench.showsGame());
        back->setVisible(bench.showsGame());
    });
}

} // namespace crosshatch::internal
