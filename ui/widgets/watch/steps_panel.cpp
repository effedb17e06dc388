#include "ui/widgets/watch/steps_panel.h"

#include "ui/widgets/common/card.h"
#include "ui/widgets/common/menus.h"
#include "ui/widgets/watch/path_choices.h"
#include "ui/widgets/watch/step_list.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>

namespace crosshatch::internal {
namespace {

/// A second face of a menu's exclusive actions.
QComboBox* boxOfChoices(QActionGroup* group, const QString& name)
{
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setFocusPolicy(Qt::TabFocus);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (QAction* action : group->actions()) {
        const int index = box->count();
        box->addItem(withoutMnemonic(action->text()));
        QObject::connect(action, &QAction::toggled, box, [box, index](bool on) {
            if (on)
                box->setCurrentIndex(index);
        });
    }
    box->setCurrentIndex(static_cast<int>(group->actions().indexOf(group->checkedAction())));
    QObject::connect(box, &QComboBox::activated, group,
                     [group](int index) { group->actions().at(index)->trigger(); });
    return box;
}

} // namespace

StepsPanel::StepsPanel(Playback& playback, Settings& settings, QMenu* menu, QWidget* parent)
    : QWidget(parent)
{
    QAction* allHere =
        addMenuAction(menu, "allStepsHere", tr("&List Every Step Here"), {Qt::Key_F7});
    allHere->setIconText(tr("All Steps Here"));
    allHere->setToolTip(tr("List every step that applies to the position shown"));
    allHere->setCheckable(true);
    connect(allHere, &QAction::triggered, &playback,
            [&playback](bool on) { on ? playback.showChoices() : playback.showPath(); });

    auto* heading = new QLabel;
    makeHeading(heading, 1.1);
    const auto refresh = [=, &playback] {
        const bool isPath = playback.storyboard()->isPath();
        heading->setText(isPath ? tr("Steps") : tr("Choices"));
        allHere->setChecked(!isPath);
        allHere->setEnabled(playback.start().openCells() != CellSet::all());
    };
    connect(&playback, &Playback::storyboardReplaced, this, refresh);
    refresh();

    const auto* choices = new PathChoices(playback, settings, menu, this);
    auto* header = new QGridLayout;
    header->setContentsMargins(12, 8, 12, 0);
    header->setSpacing(4);
    header->addWidget(heading, 0, 0);
    header->addWidget(buttonOf(allHere), 0, 1);
    header->addWidget(boxOfChoices(choices->reach(), tr("Techniques")), 1, 0, 1, 2);
    header->addWidget(boxOfChoices(choices->order(), tr("Order of singles")), 2, 0, 1, 2);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(header);
    auto* list = new StepList(playback);
    list->setMinimumHeight(3 * fontMetrics().height());
    layout->addWidget(list, 1);
}

} // namespace crosshatch::internal
