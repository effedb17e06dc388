#pragma once

#include "ui/model/playback/playback.h"
#include "ui/model/settings/settings.h"
#include "ui/widgets/common/actions.h"

#include <QComboBox>

namespace crosshatch::internal {

/// The stored speed of the player, with its menu and its keys.
class SpeedBox : public QComboBox {
    Q_OBJECT

public:
    SpeedBox(Playback& playback, const Actions& actions, Settings& settings);
};

} // namespace crosshatch::internal
