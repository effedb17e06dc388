#include "core/answer/family_checks.h"
#include "core/techniques/pattern.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

constexpr int cellsOfPivotWing = 3;

std::optional<Fault> sueDeCoqCountFault(const Board& board, CellSet crossing, CellSet inLine,
                                        CellSet inBox)
{
    const DigitSet shared = digitsIn(board, crossing);
    if (shared.size() < crossing.size() + 2)
        return Fault{.kind = Fault::Kind::PoorCrossing, .cells = crossing, .digits = shared};
    const DigitSet inBoth = digitsIn(board, inLine) & digitsIn(board, inBox);
    for (Digit digit : inBoth& shared)
        return Fault{.kind = Fault::Kind::Repeatable,
                     .digits = {digit},
                     .culprits = board.placesFor(digit) & (inLine | inBox)};
    // A digit that both arms have, and the crossing has not, fills a cell in each.
    const CellSet cells = crossing | inLine | inBox;
    return countsCandidates(board, cells, cells.size() - inBoth.size());
}

} // namespace

std::optional<Fault> subsetFault(const Lesson& lesson, const Board& board, CellSet cells,
                                 DigitSet digits)
{
    if (cells.size() != lesson.size)
        return Fault{.kind = Fault::Kind::CellCount, .wanted = lesson.size};
    if (commonHouses(cells).empty())
        return Fault{Fault::Kind::NotInOneHouse, cells};
    if (lesson.marking == Marking::Cells)
        return countsCandidates(board, cells, lesson.size);
    if (digits.size() != lesson.size)
        return Fault{.kind = Fault::Kind::DigitCount, .digits = digits, .wanted = lesson.size};
    return confinedInOne(board, digits, commonHouses(cells), cells);
}

std::optional<Fault> pivotWingFault(const Lesson& lesson, const Board& board, CellSet cells)
{
    if (cells.size() != cellsOfPivotWing)
        return Fault{.kind = Fault::Kind::CellCount, .wanted = cellsOfPivotWing};
    if (const HouseSet shared = commonHouses(cells); !shared.empty())
        return Fault{Fault::Kind::AllInOneHouse, cells, {}, {shared.first()}};
    const Cell pivot = *std::ranges::max_element(
        cells, {}, [cells](Cell cell) { return (peersOf(cell) & cells).size(); });
    const CellSet pincers = cells - pivot;
    const int ofPivot = lesson.technique == Technique::XyWing ? 2 : 3;
    for (const std::optional<Fault>& fault :
         {seesAll({pivot}, pincers), countsCandidates(board, {pivot}, ofPivot),
          countsCandidates(board, {pincers.first()}, 2),
          countsCandidates(board, {pincers.last()}, 2)})
        if (fault)
            return fault;

    const DigitSet shared = board.candidates(pincers.first()) & board.candidates(pincers.last());
    const DigitSet own = digitsIn(board, pincers) - shared;
    if (!shared.hasOne() || !board.candidates(pivot).contains(own))
        return Fault{.kind = Fault::Kind::PincerDigits, .cells = {pivot}, .culprits = pincers};
    if (lesson.technique == Technique::XyzWing)
        return hasCandidates(board, {pivot}, shared);
    return std::nullopt;
}

std::optional<Fault> sueDeCoqFault(const Board& board, CellSet cells)
{
    for (House box : allBoxes)
        for (House line : allLines) {
            const CellSet crossing = cells & cellsOf(box) & cellsOf(line);
            const CellSet inLine = cells - cellsOf(box);
            const CellSet inBox = cells - cellsOf(line);
            if (crossing.hasSeveral() && !inLine.empty() && !inBox.empty()
                && !inLine.intersects(inBox))
                return sueDeCoqCountFault(board, crossing, inLine, inBox);
        }
    return Fault{Fault::Kind::NotAtCrossing, cells};
}

} // namespace crosshatch::internal
