
#include "core/techniques/exotic/exotic.h"
#include "core/techniques/pattern.h"

namespace crosshatch::internal {

namespace {

struct Firework {
    Cell crossing;
    CellSet wings;
    DigitSet digits;

    HouseSet lines() const { return housesOf(crossing) & allLines; }
};

Firework fireworkAt(Cell crossing, Cell opposite, const Board& board)
{
    Firework firework{
        crossing,
        {Cell::at(crossing.row(), opposite.column()), Cell::at(opposite.row(), crossing.column())}};
    const CellSet outside = cellsOf(firework.lines()) - cellsOf(House::box(crossing.box()));
    for (Digit digit : board.candidates(crossing))
        if (firework.wings.contains(board.placesFor(digit) & outside))
            firework.digits.insert(digit);
    return firework;
}

Search offerFireworks(std::initializer_list<Firework> fireworks, const Board& board,
                      StepSink& found)
{
    const CellSet wings = fireworks.begin()->wings;
    Step step{.technique = Technique::Fireworks, .difficulty = exoticDifficulty};
    CandidateSet victims;
    DigitSet digits;
    for (const Firework& firework : fireworks) {
        const CellSet onLines = cellsOf(firework.lines());
        victims.insert({firework.crossing}, DigitSet::all() - firework.digits);
        // Each digit takes just one of the cells, so the other line needs it inside the box.
        victims.insert(cellsOf(House::box(firework.crossing.box())) - onLines, firework.digits);
        step.marks.push_back({Role::Base, firework.lines(),
                              placesForAny(board, firework.digits) & onLines, firework.digits,
                              static_cast<MarkStage>(2 * step.marks.size())});
        digits |= firework.digits;
    }
    victims.insert(wings, DigitSet::all() - digits);
    CellSet filled = wings;
    for (const Firework& firework : fireworks)
        filled.insert(firework.crossing);
    step.marks.push_back({Role::Extra, {}, filled, {}, 1});
    step.removed = candidatesIn(board, victims);
    return step.removed.empty() ? Search::Continue : found.add(std::move(step));
}

} // namespace

void findFireworks(const Board& board, StepSink& found)
{
    for (Cell crossing : board.openCells())
        for (Cell opposite : CellSet::all()) {
            if (crossing.row() / 3 == opposite.row() / 3
                || crossing.column() / 3 == opposite.column() / 3)
                continue;
            const Firework one = fireworkAt(crossing, opposite, board);
            if (!one.digits.hasSeveral() || !board.openCells().contains(one.wings))
                continue;
            const Firework other = fireworkAt(opposite, crossing, board);
            const bool isQuadruple = crossing < opposite && one.digits.size() == 2
                                     && other.digits.size() == 2
                                     && !one.digits.intersects(other.digits);
            if ((one.digits.size() == 3 && offerFireworks({one}, board, found) == Search::Stop)
                || (isQuadruple && offerFireworks({one, other}, board, found) == Search::Stop))
                return;
        }
}

} // namespace crosshatch::internal
