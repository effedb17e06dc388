#pragma once

#include <cstdint>

namespace crosshatch::internal {

/// What the keys do, and what stands beside the board.
enum class Mode : std::uint8_t {
    Enter,
    Watch,
    Solve,
    /// Only for a puzzle that was read from a picture, which it is compared with.
    Check,
};

/// Everything that can change the mode. Each is something that the user did.
enum class Transition : std::uint8_t {
    ChooseEnter,
    /// By its tab, or by a command of the player.
    ChooseWatch,
    /// By its tab, or by taking over from a step.
    ChooseSolve,
    /// By its tab, or by going to a puzzle whose reading has not been confirmed.
    ChooseCheck,
    /// A clue was typed or repaired, or that was undone.
    Correct,
    /// A puzzle was opened, pasted or generated, or an undo brought one back.
    Bring,
    /// The user went to another puzzle of the collection.
    Page,
};

/// What the mode depends on of the puzzle, as it is after the transition.
enum class PuzzleState : std::uint8_t {
    Empty,
    /// It has no solution, or several.
    Faulty,
    /// It has one solution only with the candidates that came with it, as a Sukaku has. It cannot
    /// be played, since games are stored by their clues.
    Sukaku,
    Sound,
    /// It is sound, and has an unfinished game.
    InPlay,
};

Mode modeAfter(Transition transition, Mode before, PuzzleState puzzle);

} // namespace crosshatch::internal
