#include "ui/widgets/common/stored_actions.h"

namespace crosshatch::internal {

void storeSwitch(QAction* action, Settings& settings, const Setting<bool>& setting,
                 const std::function<void(bool)>& apply)
{
    action->setCheckable(true);
    action->setChecked(settings.get(setting));
    apply(action->isChecked());
    QObject::connect(action, &QAction::toggled, action, [&settings, setting, apply](bool on) {
        settings.set(setting, on);
        apply(on);
    });
}

QActionGroup* storeChoice(const QList<QAction*>& choices, Settings& settings,
                          const Setting<QString>& setting, const std::function<void(int)>& apply)
{
    auto* group = new QActionGroup(choices.front()->parent());
    int chosen = 0;
    for (int index = 0; index < choices.size(); ++index) {
        QAction* action = group->addAction(choices[index]);
        const QString id = action->objectName();
        action->setCheckable(true);
        QObject::connect(action, &QAction::triggered, action,
                         [&settings, setting, apply, id, index] {
                             settings.set(setting, id);
                             apply(index);
                         });
        if (id == settings.get(setting))
            chosen = index;
    }
    group->actions().at(chosen)->setChecked(true);
    apply(chosen);
    return group;
}

} // namespace crosshatch::internal
