#include "tests/checker/exotic_evidence.h"

#include "core/catalogue/catalogue.h"

#include <algorithm>

namespace crosshatch::internal {

namespace {

CellSet cellsWithDigit(Digit digit, const Board& board)
{
    return board.placesFor(digit) | board.cellsHolding(digit);
}

Flaw flawInFishCover(const Step& step, const Board& board)
{
    const Mark base = mergedMarks(step, Role::Base);
    const HouseSet cover = mergedMarks(step, Role::Cover).houses;
    if (!base.digits.hasOne() || base.houses.size() != cover.size()
        || !cellsOf(cover).contains(base.cells))
        return "the cover does not match the base";
    const CellSet shown = base.cells | mergedMarks(step, Role::Extra).cells;
    return shown == (board.placesFor(base.digits.first()) & cellsOf(base.houses))
               ? Flaw()
               : "the places in the base are not those shown";
}

Flaw flawInPetals(const Step& step, const Board& board)
{
    for (const Mark& mark : step.marks)
        if (mark.role == Role::LockedSet
            && (commonHouses(mark.cells).empty() || !board.openCells().contains(mark.cells)
                || mark.digits.size() != mark.cells.size() + 1))
            return "a petal is not almost locked";
    return std::nullopt;
}

/// The marks of each exocet come in the order of its argument.
Flaw flawInExocets(const Step& step, const Board& board)
{
    Mark base;
    CellSet outer;
    DigitSet uncovered;
    for (const Mark& mark : step.marks) {
        if (mark.role == Role::Base && mark.houses.empty()) {
            base = mark;
            uncovered |= mark.digits;
        } else if (mark.role == Role::Base && !base.cells.empty() && !mark.houses.empty()) {
            const bool crossesRows = mark.houses.first().kind() == House::Kind::Column;
            const auto chuteOf = [crossesRows](Cell cell) {
                return (crossesRows ? cell.row() : cell.column()) / 3;
            };
            outer = {};
            for (Cell cell : cellsOf(mark.houses))
                if (chuteOf(cell) != chuteOf(base.cells.first()))
                    outer.insert(cell);
        } else if (mark.role == Role::Witness) {
            if (std::ranges::any_of(base.digits, [&](Digit digit) {
                    return cellsWithDigit(digit, board).intersects(mark.cells);
                }))
                return "a companion can hold a base digit";
        } else if (mark.role == Role::Cover && mark.digits.hasOne()) {
            const CellSet homes = cellsWithDigit(mark.digits.first(), board) & outer;
            if (mark.houses.size() > 2 || mark.cells != homes
                || !cellsOf(mark.houses).contains(homes))
                return "two houses do not cover a base digit";
            uncovered -= mark.digits;
        }
    }
    if (!mergedMarks(step, Role::Witness).cells.hasSeveral())
        return "the companions are not shown";
    return uncovered.empty() ? Flaw() : "a base digit has no cover";
}

} // namespace

Flaw flawInExoticEvidence(const Step& step, const Board& board)
{
    if (step.technique == Technique::FrankenFish || step.technique == Technique::MutantFish)
        return flawInFishCover(step, board);
    if (step.technique == Technique::DeathBlossom)
        return flawInPetals(step, board);
    return step.technique == Technique::Exocet ? flawInExocets(step, board) : Flaw();
}

bool lacksDigitsOn(const Step& step, const Board& board)
{
    const CellSet cells = mergedMarks(step, Role::Base).cells & board.openCells();
    int supply = 0;
    for (Digit digit : DigitSet::all()) {
        const CellSet places = board.placesFor(digit) & cells;
        CellSet covered;
        for (const Mark& mark : step.marks)
            for (House house : mark.digits.contains(digit) ? mark.houses : HouseSet()) {
                supply += places.intersects(cellsOf(house)) ? 1 : 0;
                covered |= cellsOf(house);
            }
        if (!covered.contains(places))
            return false;
    }
    return supply < cells.size();
}

} // namespace crosshatch::internal
