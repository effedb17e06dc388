#pragma once

#include "core/board/board.h"
#include "core/repair/slips.h"
#include "ui/model/game/move_record.h"

namespace crosshatch::internal {

/// A game up to when it was first finished, as far back as its record shows without a break what
/// the user did.
struct Attempt {
    /// An event of the record, and the game as it stood just before.
    struct Turn {
        GameEvent::Kind kind;
        quint32 id = 0;
        /// It is no undoing or redoing.
        bool isNew = true;
        int seconds = 0;
        Position position;
        /// The right digits, less the candidates that the user had rightly ruled out.
        Board board;
        Grid entriesAfter;

        CellSet changedDigits() const { return differingCells(position.entries, entriesAfter); }
    };

    static Attempt of(const GameState& game, const Grid& solution);

    std::vector<Turn> turns;
    /// It begins with the bare clues and the timer at zero.
    bool isWhole = false;
    bool followsRestart = false;
    /// The course has been told what was overlooked.
    bool wasReported = false;
};

} // namespace crosshatch::internal
