#include "ui/widgets/watch/steps_panel.h"

#include "ui/widgets/common/card.h"
#include "ui/widgets/watch/step_list.h"

#include <QLabel>
#include <QVBoxLayout>

namespace crosshatch::internal {
namespace {

/// Names the path options that differ from their defaults, and is hidden while none does.
QLabel* summaryOfOptions(const Actions& actions)
{
    auto* summary = new QLabel;
    summary->setObjectName("changedOptions");
    summary->setWordWrap(true);
    summary->setForegroundRole(QPalette::Link);
    const auto refresh = [summary, &actions] {
        QStringList changed;
        for (const QAction* option : actions.pathMenu->actions())
            if (option->isChecked() && option != actions.naturalOrder
                && option != actions.allTechniques)
                changed << option->iconText().remove(u'…');
        if (actions.forgetChoices->isEnabled())
            changed << StepsPanel::tr("With the steps that you chose");
        summary->setText(changed.join(" · "));
        summary->setHidden(changed.isEmpty());
    };
    for (const QAction* option : actions.pathMenu->actions())
        QObject::connect(option, &QAction::toggled, summary, refresh);
    QObject::connect(actions.forgetChoices, &QAction::enabledChanged, summary, refresh);
    QMetaObject::invokeMethod(summary, refresh, Qt::QueuedConnection);
    return summary;
}

} // namespace

StepsPanel::StepsPanel(Playback& playback, const Actions& actions, QWidget* parent)
    : QWidget(parent)
{
    auto* options = new QToolButton;
    options->setObjectName("pathOptions");
    options->setText(tr("Options"));
    options->setFocusPolicy(Qt::TabFocus);
    options->setMenu(actions.pathMenu);
    options->setPopupMode(QToolButton::InstantPopup);

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(4);
    for (QToolButton* button : {buttonOf(actions.allStepsHere), options}) {
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        buttons->addWidget(button, button == options ? 2 : 3);
    }
    auto* header = new QVBoxLayout;
    header->setContentsMargins(8, 6, 8, 0);
    header->addLayout(buttons);
    header->addWidget(summaryOfOptions(actions));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(header);
    auto* list = new StepList(playback);
    list->setMinimumHeight(2 * fontMetrics().height());
    layout->addWidget(list, 1);
}

} // namespace crosshatch::internal
