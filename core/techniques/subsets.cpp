#include "core/techniques/subsets.h"

#include "core/techniques/pattern.h"

#include <array>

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

/// The digits that have from two to `most` places among `cells`.
DigitSet scarceDigits(const Board& board, CellSet cells, int most)
{
    // By n, the digits with more than n places.
    std::array<DigitSet, 5> moreThan{};
    for (Cell cell : cells) {
        const DigitSet digits = board.candidates(cell);
        moreThan = {moreThan[0] | digits, moreThan[1] | (moreThan[0] & digits),
                    moreThan[2] | (moreThan[1] & digits), moreThan[3] | (moreThan[2] & digits),
                    moreThan[4] | (moreThan[3] & digits)};
    }
    return moreThan[1] - moreThan[most];
}

void findHiddenSubsets(const Board& board, SubsetKind kind, StepSink& found)
{
    Table<Digit, CellSet> places;
    for (House house : HouseSet::all()) {
        const CellSet open = board.openCells() & cellsOf(house);
        const DigitSet scarce = scarceDigits(board, open, kind.size);
        if (scarce.size() < kind.size || open.size() <= kind.size)
            continue;
        for (Digit digit : scarce)
            places[digit] = board.placesFor(digit, house);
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
