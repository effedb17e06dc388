#pragma once

#include "ui/model/game/game_state.h"

#include <QByteArray>

namespace crosshatch::internal {

// The file of one game, as docs/developers/storage.md describes it. The clues are in its name.

QByteArray encodeProgress(const GameState& game);
/// Nothing if the file is damaged, or of a later version.
std::optional<GameState> decodeProgress(const QByteArray& bytes, const Grid& clues);

} // namespace crosshatch::internal
