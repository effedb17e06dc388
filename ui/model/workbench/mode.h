#pragma once

#include <cstdint>

namespace crosshatch::internal {

/// What the keys do, and what stands beside the board.
enum class Mode : std::uint8_t {
    Enter,
    /// The steps from the clues.
    Watch,
    /// The steps from the user's own position. It shares the tab of Watch.
    WatchGame,
    Solve,
    /// Only for a puzzle that was read from a picture, which it is compared with.
    Check,
};

/// Whether the board has the user's entries.
bool showsGame(Mode mode);
/// The mode whose tab is lit.
Mode tabOf(Mode mode);

/// Everything that can change the mode. Each is something that the user did.
enum class Intent : std::uint8_t {
    /// By its tab, or by asking for repairs.
    ChooseEnter,
    ChooseWatch,
    /// By its tab, a hint, a move, the undoing of one, or taking over from a step.
    ChooseSolve,
    ChooseCheck,
    /// Any command of the player that goes forward.
    Play,
    ShowSolution,
    /// The projector view was turned on.
    Present,
    /// A clue was typed or repaired, or that was undone.
    EditClues,
    /// A puzzle was opened, pasted or generated, or an undo brought one back.
    OpenPuzzle,
    /// The user went to another puzzle of the collection.
    TurnPage,
};

enum class PuzzleState : std::uint8_t {
    Empty,
    /// It has no solution, or several.
    Faulty,
    /// It has one solution only with the candidates that came with it, as a Sukaku has. It cannot
    /// be played, since games are stored by their clues.
    Sukaku,
    Sound,
    /// It is sound, and has an unfinished game or came with entries or pencil marks.
    InPlay,
};

/// Whether the puzzle was read from a picture, and the user has confirmed that reading.
enum class Reading : std::uint8_t { None, Unconfirmed, Confirmed };

/// The whole table of modes. `puzzle` and `reading` are as they are after the user's action.
Mode modeAfter(Intent intent, Mode before, PuzzleState puzzle, Reading reading);

} // namespace crosshatch::internal
