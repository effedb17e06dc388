#pragma once

#include "ui/model/game/game_state.h"

#include <QDateTime>

namespace crosshatch::internal {

/// Names one of the games of a puzzle.
struct GameId {
    Grid clues;
    /// Empty for the first game that was begun from the bare clues, so that two windows which begin
    /// it at once share it. Any other game has a random one.
    QString key;

    bool operator==(const GameId&) const = default;
};

/// The puzzle that a game belongs to.
struct GameHome {
    /// Empty if that puzzle is in no file.
    QString path;
    int index = 0;
    /// The puzzle as it stands there: the game goes on from its entries and pencil marks.
    Position position;
    /// Its clues were corrected, and the game went on as another. It is then no longer among the
    /// unfinished ones, until it gets a move again.
    bool wasCorrected = false;

    bool operator==(const GameHome&) const = default;
};

struct StoredGame {
    GameId id;
    GameState state;
    GameHome home{.position = {id.clues}};
    QDateTime lastMove;
};

} // namespace crosshatch::internal
