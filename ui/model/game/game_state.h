#pragma once

#include "core/board/position.h"

#include <QCoreApplication>

namespace crosshatch::internal {

/// The user's colours. They mean whatever the user wants, and come in two pairs.
enum class Colour : std::uint8_t { None, Blue, Orange, Green, Purple };
inline constexpr std::array allColours{Colour::Blue, Colour::Orange, Colour::Green, Colour::Purple};

class ColourNames {
    Q_DECLARE_TR_FUNCTIONS(ColourNames)

public:
    /// "Blue Circle": each colour goes with a shape.
    static QString of(Colour colour);
};

struct Colouring {
    Table<Cell, Colour> cells;
    Table<Cell, Table<Digit, Colour>> marks;

    bool operator==(const Colouring&) const = default;
};

/// Picks out the open cells that meet all that it asks.
struct Filter {
    /// It is among the cell's candidates.
    std::optional<Digit> digit;
    /// The cell has exactly two candidates.
    bool pairs = false;

    bool isOn() const { return digit || pairs; }
    bool operator==(const Filter&) const = default;
};

/// The timer stops at 999:59:59.
inline constexpr int mostSecondsOfGame = 1000 * 60 * 60 - 1;

/// All that is kept of a game.
struct GameState {
    Position position;
    /// The cells whose marks once listed every candidate, so that a missing one was ruled out.
    CellSet fullyMarked;
    /// The marks that entries have rubbed out. Each comes back when no entry is in its way.
    Table<Cell, DigitSet> displacedMarks;
    /// The cells that still have the corner marks of a picture. Those may look like a list of every
    /// candidate, but are none.
    CellSet cornerMarked;
    Colouring colours;
    Filter filter;
    /// How long the timer has run.
    int seconds = 0;
    /// How the game came to this state. See move_record.h.
    QByteArray record;

    bool operator==(const GameState&) const = default;
};

enum class Progress : std::uint8_t { None, Started, Finished };

Progress progressOf(const Position& position);
/// Colours alone start a game too.
Progress progressOf(const GameState& game);

/// The same game on corrected clues. A new clue hides what was written in its cell.
GameState withClues(const GameState& game, const Grid& clues);

/// A change to a game. Only what differs between the two states counts, so it can be made in a
/// game that another window has changed, or whose clues were corrected. Making it twice does no
/// harm.
struct Move {
    GameState before;
    GameState after;

    Move reversed() const { return {after, before}; }
    void applyTo(GameState& state) const;
};

} // namespace crosshatch::internal
