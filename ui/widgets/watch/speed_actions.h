#pragma once

#include "ui/model/playback/playback.h"
#include "ui/model/settings/settings.h"
#include "ui/widgets/common/actions.h"

namespace crosshatch::internal {

/// Fills the Speed menu, and stores the speed. The menu's icon text says what it is.
void bindSpeeds(const Actions& actions, Playback& playback, Settings& settings);

} // namespace crosshatch::internal
