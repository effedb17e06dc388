#pragma once

#include "ui/model/game/stored_game.h"

#include <QByteArray>

namespace crosshatch::internal {

// The file of one game, as docs/developers/storage.md describes it. Its name holds the game's id,
// and its time of modification is that of the last move.

QString progressFileName(const GameId& id);
/// Nothing if it is not the name of a game's file.
std::optional<GameId> gameNamedBy(const QString& fileName);

QByteArray encodeProgress(const StoredGame& game);
/// Nothing if the file is damaged, or of a later version.
std::optional<StoredGame> decodeProgress(const QByteArray& bytes, const GameId& id);

} // namespace crosshatch::internal
