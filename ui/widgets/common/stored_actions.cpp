#include "ui/widgets/common/stored_actions.h"

#include <QActionGroup>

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

QActionGroup* addStoredChoices(QMenu* menu, const QList<StoredChoice>& choices, Settings& settings,
                               const Setting<QString>& setting,
                               const std::function<void(int)>& apply)
{
    auto* group = new QActionGroup(menu);
    int chosen = 0;
    for (int index = 0; index < choices.size(); ++index) {
        const QString& id = choices[index].id;
        QAction* action = group->addAction(menu->addAction(choices[index].text));
        action->setObjectName(id);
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
