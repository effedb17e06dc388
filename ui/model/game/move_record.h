#pragma once

#include "ui/model/game/game_state.h"

#include <vector>

namespace crosshatch::internal {

// The record of a game has one line of text for each event, as docs/developers/storage.md
// describes. It stays text until it is needed, so that reading and copying a game stay cheap.

struct GameEvent {
    /// Each is stored as its letter.
    enum class Kind : char {
        OwnMove = 'm',
        /// The program made it on request, as when it applies a hint.
        GivenMove = 'g',
        /// Its digits come from paper or from a picture.
        CopiedMove = 'c',
        Restart = 'r',
        Hint = 'h',
        /// Steps or the solution were shown, other than by a hint.
        Watched = 'w',
        /// The course was told what the player had overlooked.
        Reported = 'd',
        /// What came before is not known.
        Gap = '?',
    };

    Kind kind = Kind::Gap;
    /// A random number, which a move shares with its undoing and redoing.
    quint32 id = 0;
    /// 0 when a move is made, 1 when it is undone, 2 when it is redone, and so on.
    int reversals = 0;
    /// The game's time. For Start Again, that is the time which it wipes.
    int seconds = 0;
    /// The checksumOf the clues, which a correction changes.
    int clues = 0;
    /// Only the cells that change are kept.
    Move move;

    bool isUndo() const { return reversals % 2 == 1; }
};

/// A record that says only that the past is not known.
inline constexpr auto unknownPast = "?;";

int checksumOf(const Grid& clues);
CellSet cellsChangedBy(const Move& move);
QByteArray encodeEvent(const GameEvent& event);
/// A line that cannot be read is a Gap.
std::vector<GameEvent> decodeEvents(const QByteArray& record);

/// Appends the lines that `after` adds to `before`, unless they are there already. A record that
/// grows too long loses its oldest lines.
void mergeRecord(QByteArray& record, const QByteArray& before, const QByteArray& after);

/// The moves that can be undone, oldest first, and then those that can be redone. Each is as it was
/// first made, but its `reversals` is the latest.
std::vector<GameEvent> undoHistoryIn(const QByteArray& record);

} // namespace crosshatch::internal
