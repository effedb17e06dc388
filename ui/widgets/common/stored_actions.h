#pragma once

#include "ui/model/settings/settings.h"

#include <QMenu>

#include <functional>

namespace crosshatch::internal {

/// Makes `action` a switch that is kept in `setting`. `apply` hears its value now and on change.
void storeSwitch(QAction* action, Settings& settings, const Setting<bool>& setting,
                 const std::function<void(bool)>& apply);

struct StoredChoice {
    /// What is stored, and the action's object name.
    QString id;
    QString text;
};

/// Adds exclusive actions whose choice is kept in `setting`. `apply` hears the index of the choice
/// now and on change. An unknown stored choice counts as the first.
QActionGroup* addStoredChoices(QMenu* menu, const QList<StoredChoice>& choices, Settings& settings,
                               const Setting<QString>& setting,
                               const std::function<void(int)>& apply);

} // namespace crosshatch::internal
