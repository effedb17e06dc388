#pragma once

#include "ui/model/game/progress_store.h"
#include "ui/model/settings/settings.h"

namespace crosshatch::internal {

/// Games of versions 1 and 2 do not know their file: the settings did. This gives each its home.
void moveGamePlacesIntoGames(Settings& settings, ProgressStore& store);

} // namespace crosshatch::internal
