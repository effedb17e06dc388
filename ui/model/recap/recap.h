#pragma once

#include "core/drill/lesson.h"
#include "core/rating/rating.h"
#include "ui/model/recap/attempt.h"

#include <stop_token>

namespace crosshatch::internal {

/// A moment of a game that is worth going back to.
struct RecapLine {
    enum class Kind : std::uint8_t { Pause, Slip, Hint, Watched };

    /// The step of `wayOn` that is hardest to see. Null if there is none.
    const Step* hardestStep() const;
    const Lesson* lesson() const;

    Kind kind = Kind::Pause;
    /// The game as it then stood. For a pause, that is at its start.
    Position position;
    /// The cell in which a digit next came or went.
    Cell cell;
    /// The seconds of a pause, or the moves for which a slip stood.
    int length = 0;
    /// The slip, or else a wrong digit that was on the board. No technique is blamed then.
    std::optional<Candidate> wrong;
    /// What the reasoning starts from.
    Board board;
    /// The easiest single or, if there was none, steps that end in one.
    std::vector<Step> wayOn;
    /// How many singles of that technique there were.
    int singles = 0;
};

/// What the record of a finished game shows.
struct Recap {
    static constexpr int mostPauses = 3;
    static constexpr int shortestPause = 20;
    /// A technique was overlooked if it was the way on in this many pauses and hints.
    static constexpr int againAndAgain = 3;

    static Recap of(const GameState& game, const Grid& solution, const std::stop_token& stop = {});

    int count(RecapLine::Kind kind) const;
    CellSet cells(RecapLine::Kind kind) const;

    Attempt attempt;
    /// Whether any digit changes in it. If none does, the game has no review.
    bool hasDigits = false;
    int seconds = 0;
    /// How long people take over the puzzle. Nothing unless the attempt is whole.
    std::optional<int> typicalSeconds;
    Level level = Level::Easy;
    /// The longest pauses, the longest first, and then the rest in the order of the game.
    std::vector<RecapLine> lines;
    /// The cells that the program filled in.
    CellSet given;
    std::vector<const Lesson*> overlooked;
};

} // namespace crosshatch::internal
