#include "ui/widgets/watch/steps_panel.h"

#include "ui/widgets/card.h"
#include "ui/widgets/stored_actions.h"
#include "ui/widgets/watch/step_list.h"

#include <QActionGroup>
#include <QComboBox>
#include <QLabel>
#include <QVBoxLayout>

namespace crosshatch::internal {
namespace {

const Setting<QString> orderSetting{"steps/order"};

/// A second face of a menu's exclusive actions.
QComboBox* boxOfChoices(QActionGroup* group, const QString& name)
{
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setFocusPolicy(Qt::TabFocus);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (QAction* action : group->actions()) {
        const int index = box->count();
        box->addItem(action->iconText());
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
    menu->addSeparator();
    QActionGroup* order = addStoredChoices(menu,
                                           {{"naked-first", tr("&Naked singles first")},
                                            {"hidden-first", tr("&Hidden singles first")}},
                                           settings, orderSetting, [&playback](int choice) {
                                               WalkOptions options = playback.options();
                                               options.order = static_cast<SinglesOrder>(choice);
                                               playback.setOptions(options);
                                           });
    QComboBox* orderBox = boxOfChoices(order, tr("Order of singles"));
    orderBox->setObjectName("order");

    auto* heading = new QLabel(tr("Steps"));
    makeHeading(heading, 1.15);

    auto* header = new QVBoxLayout;
    header->setContentsMargins(12, 8, 12, 0);
    header->addWidget(heading);
    header->addWidget(orderBox);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(header);
    layout->addWidget(new StepList(playback), 1);
}

} // namespace crosshatch::internal
