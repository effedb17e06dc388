#include "tests/bench/exotic_seeds.h"

#include "core/catalogue/catalogue.h"
#include "core/catalogue/example.h"
#include "core/exact/solver.h"
#include "core/rating/cheapest_first.h"
#include "core/techniques/nets/propagator.h"

#include <algorithm>

namespace crosshatch::internal {

// Most of these patterns never arise by chance. So a puzzle is built around a mould: a solution is
// found that keeps to it, and clues are taken away for as long as it holds.

namespace {

struct Mould {
    CandidateSet forbidden;
    CellSet open;
    int fewestRemovals = 1;

    void allowOnly(CellSet cells, DigitSet digits)
    {
        forbidden.insert(cells, DigitSet::all() - digits);
        open |= cells;
    }
};

constexpr DigitSet firstThree = DigitSet::fromBits(0b111);

DigitSet twoOf(DigitSet digits, Random& random)
{
    const Digit first = random.memberOf(digits);
    return {first, random.memberOf(digits - first)};
}

Mould tridagonMould()
{
    Mould mould{.fewestRemovals = 3};
    for (int along = 0; along < 3; ++along)
        mould.allowOnly({Cell::at(3 + along, 5 - along), Cell::at(3 + along, 6 + along),
                         Cell::at(6 + along, 3 + along), Cell::at(6 + along, 6 + along)},
                        firstThree);
    mould.forbidden.erase({Cell::at(7, 7), Digit(3)});
    return mould;
}

Mould exocetMould(Random& random)
{
    Mould mould{.open = {Cell::at(1, 3), Cell::at(2, 6)}, .fewestRemovals = 2};
    mould.allowOnly({Cell::at(0, 0), Cell::at(0, 1)}, firstThree);
    mould.forbidden.insert({Cell::at(2, 3), Cell::at(1, 6)}, firstThree);
    const CellSet crossLines = cellsOf({House::column(2), House::column(3), House::column(6)});
    for (Digit digit : firstThree)
        for (Digit row : DigitSet::fromBits(0b111111000)
                             - random.memberOf(DigitSet::fromBits(0b111000))
                             - random.memberOf(DigitSet::fromBits(0b111000000)))
            mould.forbidden.insert(crossLines & cellsOf(House::row(row.index())), {digit});
    return mould;
}

/// A cell where two of these houses meet may have only the digits of the two.
Mould linkedMould(HouseSet lines, HouseSet others, CellSet pivots, Random& random)
{
    constexpr DigitSet lineDigits = DigitSet::fromBits(0b1111);
    Table<House, DigitSet> digits;
    for (House house : lines | others)
        digits[house] =
            twoOf(lines.contains(house) ? lineDigits : DigitSet::all() - lineDigits, random);
    Mould mould{.fewestRemovals = 6};
    for (House line : lines)
        for (House other : others)
            mould.allowOnly((cellsOf(line) & cellsOf(other)) - pivots,
                            digits[line] | digits[other]);
    return mould;
}

Mould fireworksMould()
{
    Mould mould{.open = {Cell::at(0, 0), Cell::at(0, 5), Cell::at(5, 0)}, .fewestRemovals = 3};
    mould.forbidden.insert(cellsOf({House::row(0), House::column(0)}) - cellsOf(House::box(0))
                               - mould.open,
                           firstThree);
    return mould;
}

Mould mouldFor(Technique technique, Random& random)
{
    const HouseSet loopRows{House::row(1), House::row(7)};
    const HouseSet loopColumns{House::column(1), House::column(7)};
    if (technique == Technique::SkLoop)
        return linkedMould(loopRows | loopColumns,
                           {House::box(0), House::box(2), House::box(6), House::box(8)},
                           cellsOf(loopRows) & cellsOf(loopColumns), random);
    if (technique == Technique::Msls)
        return linkedMould(loopRows | House::row(0) | House::row(4),
                           loopColumns | House::column(3) | House::column(4), {}, random);
    if (technique == Technique::Exocet)
        return exocetMould(random);
    if (technique == Technique::Tridagon)
        return tridagonMould();
    return technique == Technique::Fireworks ? fireworksMould() : Mould();
}

std::optional<Grid> solutionWithin(const Mould& mould, Random& random)
{
    Propagator state{Board()};
    state.remove(mould.forbidden);
    while (state.followSingles() && !state.openCells().empty()) {
        const Cell cell = random.memberOf(state.openCells().intersects(mould.open)
                                              ? state.openCells() & mould.open
                                              : state.openCells());
        state.place({cell, random.memberOf(state.possible().digitsAt(cell))});
    }
    Grid solution;
    for (Candidate placed : state.possible())
        solution.set(placed.cell, placed.digit);
    return state.followSingles() ? std::optional(solution) : std::nullopt;
}

Grid puzzleWithin(const Mould& mould, Grid puzzle, Random& random)
{
    std::vector<Cell> cells(CellSet::all().begin(), CellSet::all().end());
    random.shuffle(cells);
    // First go the clues that take from the pattern a candidate which it may have.
    const CandidateSet wanted = CandidateSet(mould.open, DigitSet::all()) - mould.forbidden;
    std::ranges::stable_sort(cells, std::greater(), [&](Cell cell) {
        return mould.open.contains(cell) ? Cell::count
                                         : (wanted.places(*puzzle[cell]) & peersOf(cell)).size();
    });
    for (Cell cell : cells) {
        Grid fewer = puzzle;
        fewer.set(cell, std::nullopt);
        if (!CandidateSet(Board(fewer)).intersects(mould.forbidden)
            && solveExactly(fewer).verdict == Verdict::Unique)
            puzzle = fewer;
    }
    return puzzle;
}

bool hasPlainerFish(const Step& fish, const Board& board)
{
    AllSteps plainer;
    for (Technique technique :
         {Technique::XWing, Technique::Swordfish, Technique::EmptyRectangle, Technique::FinnedFish})
        for (const RatedFinder& finder : entryOf(technique).finders)
            finder.find(board, plainer);
    return std::ranges::any_of(plainer.found, [&fish](const Step& step) {
        return CandidateSet(step.removed).intersects(CandidateSet(fish.removed));
    });
}

/// Neither so small that it has a plainer name, nor larger than a lesson needs.
bool isTypical(const Step& step, const Board& board)
{
    if (step.technique == Technique::DeathBlossom)
        return step.marks.size() == 4 && mergedMarks(step, Role::LockedSet).cells.size() <= 6
               && std::ranges::none_of(step.marks, [&step](const Mark& petal) {
                      return std::ranges::count_if(step.marks,
                                                   [&petal](const Mark& other) {
                                                       return other.cells.intersects(petal.cells);
                                                   })
                             > 1;
                  });
    if (step.technique == Technique::FrankenFish || step.technique == Technique::MutantFish)
        return step.marks.front().houses.size() == 3
               && mergedMarks(step, Role::Extra).cells.size() <= 1 && !hasPlainerFish(step, board);
    return step.branches.empty();
}

} // namespace

Board positionWithExoticPattern(Technique technique, Random& random)
{
    Limits basics;
    for (Technique other : allTechniques)
        if (!isBasic(other))
            basics.techniques.erase(other);
    while (true) {
        const Mould mould = mouldFor(technique, random);
        const std::optional<Grid> solution = solutionWithin(mould, random);
        if (!solution)
            continue;
        // A solution that fits an exocet's mould is slow to come by, so it serves many tries.
        for (int tries = technique == Technique::Exocet ? 30 : 1; tries > 0; --tries) {
            const Board board =
                solveSinglesFirst(Board(puzzleWithin(mould, *solution, random)), basics).board;
            if (board.isFull() || !board.openCells().contains(mould.open))
                continue;
            const std::optional<Step> step = firstStepOf(technique, board);
            if (step && std::ssize(step->removed) >= mould.fewestRemovals
                && isTypical(*step, board))
                return board;
        }
    }
}

} // namespace crosshatch::internal
