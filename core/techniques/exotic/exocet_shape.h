#pragma once

#include "core/techniques/exotic/exotic.h"

namespace crosshatch::internal {

/// A Junior Exocet. Two base cells lie in one box and one line. Three lines cross their band or
/// stack: one beside the base, and one through a target in each other box. Outside the band, each
/// base digit fits those lines at most twice, so they need it once inside. For a digit of the base
/// that can only be in a target. So the two targets hold the same digits as the two base cells.
struct Exocet {
    CellSet base;
    CellSet targets;
    DigitSet digits;
    /// The houses, two at most, that hold each digit's homes on the cross lines outside the band.
    Table<Digit, HouseSet> covers;

    House baseLine() const { return (commonHouses(base) & allLines).first(); }
    CellSet band() const;
    House crossLineOf(Cell cell) const;
    HouseSet crossLines() const;
    CellSet outerCells() const { return cellsOf(crossLines()) - band(); }
    /// The other cell of each target's box on its cross line and off the base line.
    CellSet companions() const;
    /// The two cells in the other target's box, of which one must repeat this target's digit.
    CellSet mirrorOf(Cell target) const;
    /// The base digits that both the target and its mirror cells can take.
    DigitSet digitsFitting(Cell target, const Board& board) const;

    bool operator==(const Exocet&) const = default;
};

/// Whether or not they remove anything.
std::vector<Exocet> exocetsOn(const Board& board);

/// Whether the two bases must hold four different digits, and have only four between them.
bool isDoubleExocet(const Exocet& one, const Exocet& other);

/// Appends the marks of the base, targets, companions, cross lines and covers.
void addMarksOf(const Exocet& exocet, const Board& board, std::vector<Mark>& marks);

/// Those whose marks a step has: one, or the two of a double exocet.
std::vector<Exocet> exocetsIn(const Step& step);

} // namespace crosshatch::internal
