#include "core/techniques/subsets.h"

#include "core/techniques/pattern.h"

namespace crosshatch::internal {
namespace {

struct SubsetKind {
    Technique technique;
    int size;
    Difficulty difficulty;
};

/// Cells that share a line and a box clear both in one step, which is reported for the line.
Search addNakedSubset(const Board& board, SubsetKind kind, House house, CellSet cells,
                      DigitSet digits, StepSink& found)
{
    const HouseSet shared = commonHouses(cells);
    if (shared.first() != house)
        return Search::Continue;
    const CellSet victims = (placesForAny(board, digits) & cellsOf(shared)) - cells;
    if (victims.empty())
        return Search::Continue;

    HouseSet cleared = shared;
    for (House one : shared)
        if (cellsOf(one).contains(victims))
            cleared = {one};
    return found.add({.technique = kind.technique,
                      .difficulty = kind.difficulty,
                      .removed = candidatesIn(board, victims, digits),
                      .marks = {{Role::Base, {}, cells, digits}, {Role::Cover, cleared}}});
}

void findNakedSubsets(const Board& board, SubsetKind kind, StepSink& found)
{
    Table<Cell, DigitSet> candidates;
    CellSet small;
    for (Cell cell : board.openCells()) {
        candidates[cell] = board.candidates(cell);
        if (candidates[cell].hasSeveral() && candidates[cell].size() <= kind.size)
            small.insert(cell);
    }
    for (House house : HouseSet::all()) {
        const auto add = [&](CellSet cells, DigitSet digits) {
            return digits.size() == kind.size
                       ? addNakedSubset(board, kind, house, cells, digits, found)
                       : Search::Continue;
        };
        if (forEachTightChoice(small & cellsOf(house), candidates, kind.size, kind.size, add)
            == Search::Stop)
            return;
    }
}

void findHiddenSubsets(const Board& board, SubsetKind kind, StepSink& found)
{
    for (House house : HouseSet::all()) {
        if ((board.openCells() & cellsOf(house)).size() <= kind.size)
            continue;
        Table<Digit, CellSet> places;
        DigitSet scarce;
        for (Digit digit : DigitSet::all()) {
            places[digit] = board.placesFor(digit, house);
            if (places[digit].hasSeveral() && places[digit].size() <= kind.size)
                scarce.insert(digit);
        }
        const auto add = [&](DigitSet digits, CellSet cells) {
            const DigitSet others = digitsIn(board, cells) - digits;
            if (others.empty() || cells.size() != kind.size)
                return Search::Continue;
            return found.add({.technique = kind.technique,
                              .difficulty = kind.difficulty,
                              .removed = candidatesIn(board, cells, others),
                              .marks = {{Role::Base, {house}, cells, digits}}});
        };
        if (forEachTightChoice(scarce, places, kind.size, kind.size, add) == Search::Stop)
            return;
    }
}

} // namespace

void findNakedPairs(const Board& board, StepSink& found)
{
    findNakedSubsets(board, {Technique::NakedPair, 2, 30}, found);
}

void findNakedTriples(const Board& board, StepSink& found)
{
    findNakedSubsets(board, {Technique::NakedTriple, 3, 36}, found);
}

void findNakedQuads(const Board& board, StepSink& found)
{
    findNakedSubsets(board, {Technique::NakedQuad, 4, 50}, found);
}

void findHiddenPairs(const Board& board, StepSink& found)
{
    findHiddenSubsets(board, {Technique::HiddenPair, 2, 34}, found);
}

void findHiddenTriples(const Board& board, StepSink& found)
{
    findHiddenSubsets(board, {Technique::HiddenTriple, 3, 40}, found);
}

void findHiddenQuads(const Board& board, StepSink& found)
{
    findHiddenSubsets(board, {Technique::HiddenQuad, 4, 54}, found);
}

} // namespace crosshatch::internal
