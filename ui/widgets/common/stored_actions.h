#pragma once

#include "ui/model/settings/settings.h"

#include <QActionGroup>

#include <functional>

namespace crosshatch::internal {

/// Makes `action` a switch that is kept in `setting`. `apply` hears its value now and on change.
void storeSwitch(QAction* action, Settings& settings, const Setting<bool>& setting,
                 const std::function<void(bool)>& apply);

/// Makes `choices` exclusive, and keeps the chosen one's name in `setting`. `apply` hears its index
/// now and on change. The first is the default.
QActionGroup* storeChoice(const QList<QAction*>& choices, Settings& settings,
                          const Setting<QString>& setting, const std::function<void(int)>& apply);

} // namespace crosshatch::internal
