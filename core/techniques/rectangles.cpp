#include "core/techniques/rectangles.h"

#include "core/techniques/pattern.h"

namespace crosshatch::internal {
namespace {

constexpr int cornerCount = 4;
constexpr Difficulty hiddenRectangleDifficulty = 47;
constexpr Difficulty avoidableRectangleDifficulty = 47;

constexpr Difficulty uniqueLoopDifficulty(int cells)
{
    return cells < 10 ? 45 + (cells - cornerCount) / 2 : 50;
}

DeadlyPattern patternOn(const Board& board, Technique technique, Difficulty difficulty,
                        CellSet cells, DigitSet pair)
{
    DeadlyPattern pattern{technique, difficulty, {Role::Base, {}, cells, pair}};
    for (Digit digit : DigitSet::all() - pair) {
        pattern.extras[digit] = board.placesFor(digit) & cells;
        pattern.roof |= pattern.extras[digit];
    }
    return pattern;
}

using LoopVisitor = std::function<Search(CellSet loop, DigitSet pair)>;

/// Grows sets of cells that meet every house twice or not at all, from a cell with just `pair`.
class UniqueLoopSearch {
public:
    UniqueLoopSearch(const Board& board, DigitSet pair, int longest, const LoopVisitor& visit)
        : m_board(board)
        , m_pair(pair)
        , m_longest(longest)
        , m_visit(visit)
        , m_withBoth(board.placesFor(pair.first()) & board.placesFor(pair.last()))
        , m_withExtras(placesForAny(board, DigitSet::all() - pair))
    {
    }

    /// `tried` are cells from which every loop is known already.
    Search from(Cell start, CellSet tried) const
    {
        // A cell may lack one of the two candidates, unless a placed digit rules that out.
        CellSet usable = placesForAny(m_board, m_pair) - (tried - m_withExtras);
        for (Digit digit : m_pair)
            usable -= peersOfAny(m_board.cellsHolding(digit));
        return grow({start}, housesOf(start), usable - start);
    }

private:
    /// `unpaired` are the houses that hold just one cell of `loop`.
    Search grow(CellSet loop, HouseSet unpaired, CellSet usable) const
    {
        if (unpaired.empty())
            return canAlternate(loop) ? m_visit(loop, m_pair) : Search::Continue;
        const int size = loop.size();
        if (size == m_longest)
            return Search::Continue;
        if (size >= cornerCount) {
            if (!isWorthExtending(loop))
                return Search::Continue;
            usable &= m_withBoth;
        }
        for (Cell cell : usable& cellsOf(unpaired.last())) {
            const CellSet rest = usable - cellsOf(unpaired & housesOf(cell));
            if (grow(loop | cell, unpaired ^ housesOf(cell), rest) == Search::Stop)
                return Search::Stop;
        }
        return Search::Continue;
    }

    bool isWorthExtending(CellSet loop) const
    {
        const CellSet roof = loop & m_withExtras;
        return m_withBoth.contains(loop)
               && (roof.size() <= 2 || (digitsIn(m_board, roof) - m_pair).hasOne());
    }

    /// Whether the two digits could fill the loop, as they must for it to be a threat.
    bool canAlternate(CellSet loop) const
    {
        CellSet even{loop.first()};
        CellSet odd;
        while ((even | odd) != loop) {
            odd |= loop & peersOfAny(even);
            even |= loop & peersOfAny(odd);
        }
        const CellSet low = m_board.placesFor(m_pair.first());
        const CellSet high = m_board.placesFor(m_pair.last());
        return !even.intersects(odd)
               && ((low.contains(even) && high.contains(odd))
                   || (low.contains(odd) && high.contains(even)));
    }

    const Board& m_board;
    DigitSet m_pair;
    int m_longest;
    const LoopVisitor& m_visit;
    CellSet m_withBoth;
    CellSet m_withExtras;
};

void forEachLoop(const Board& board, int longest, const LoopVisitor& visit)
{
    CellSet tried;
    for (Cell start : bivalueCells(board)) {
        const UniqueLoopSearch search(board, board.candidates(start), longest, visit);
        if (search.from(start, tried) == Search::Stop)
            return;
        tried.insert(start);
    }
}

/// Type 6: a digit confined to the rectangle in two parallel lines takes one diagonal or the
/// other, and on the diagonal of the roof it would leave no extra candidate.
Search addDiagonalRoof(const Board& board, const DeadlyPattern& pattern, StepSink& found)
{
    const CellSet corners = pattern.body.cells;
    if (corners.size() != cornerCount || pattern.roof.size() != 2
        || !commonHouses(pattern.roof).empty())
        return Search::Continue;
    const HouseSet sides = housesMetBy(corners);
    for (Digit digit : pattern.body.digits)
        for (HouseSet lines : {sides & allRows, sides & allColumns}) {
            const CellSet places = board.placesFor(digit) & cellsOf(lines);
            if (!corners.contains(places) || !places.intersects(pattern.roof))
                continue;
            Step step = pattern.step(candidatesIn(board, pattern.roof, {digit}), false);
            step.marks.push_back({Role::Cover, lines, places, {digit}});
            return found.add(std::move(step));
        }
    return Search::Continue;
}

Search addUniqueLoopSteps(const Board& board, const DeadlyPattern& pattern, StepSink& found)
{
    for (const auto add :
         {addLoneRoof, addSharedExtra, addLockedRoof, addDiagonalRoof, addExtrasInSubset})
        if (add(board, pattern, found) == Search::Stop)
            return Search::Stop;
    return Search::Continue;
}

Search addHiddenRectangleSteps(const Board& board, CellSet corners, DigitSet pair, StepSink& found)
{
    const DeadlyPattern pattern =
        patternOn(board, Technique::HiddenRectangle, hiddenRectangleDifficulty, corners, pair);
    if (!pattern.roof.hasSeveral())
        return Search::Continue;
    for (Cell plain : corners - pattern.roof) {
        const Cell opposite = (corners - peersOf(plain) - plain).first();
        const HouseSet lines = housesOf(opposite) & allLines;
        for (Digit digit : pair) {
            const CellSet places = board.placesFor(digit) & cellsOf(lines);
            if (!corners.contains(places) || !board.candidates(opposite).intersects(pair - digit))
                continue;
            Step step = pattern.step(candidatesIn(board, {opposite}, pair - digit), false);
            step.marks.push_back({Role::Cover, lines, places, {digit}});
            if (found.add(std::move(step)) == Search::Stop)
                return Search::Stop;
        }
    }
    return Search::Continue;
}

/// `first` and `second` are filled corners on one side, and the others lie across from them.
Search addAvoidableRectangle(const Board& board, Cell first, Cell second, Cell besideFirst,
                             Cell besideSecond, StepSink& found)
{
    const Digit firstDigit = *board.grid()[first];
    const Digit secondDigit = *board.grid()[second];
    const bool threeFilled = board.grid()[besideFirst] == secondDigit;
    if (!board.has({besideSecond, firstDigit})
        || !(threeFilled || board.has({besideFirst, secondDigit})))
        return Search::Continue;
    const CellSet corners{first, second, besideFirst, besideSecond};
    const bool inTwoBoxes = first.box() == second.box() || first.box() == besideFirst.box();
    // Each rectangle is met twice, and is reported once.
    const bool isRepeat = threeFilled ? first.row() != second.row() : second < first;
    if (!inTwoBoxes || isRepeat || corners.intersects(board.clueCells()))
        return Search::Continue;

    const DeadlyPattern pattern =
        patternOn(board, Technique::AvoidableRectangle, avoidableRectangleDifficulty, corners,
                  {firstDigit, secondDigit});
    return threeFilled ? addLoneRoof(board, pattern, found) : addSharedExtra(board, pattern, found);
}

} // namespace

void forEachUniqueLoop(const Board& board, const std::function<Search(const DeadlyPattern&)>& visit)
{
    forEachLoop(board, 2 * Digit::count, [&](CellSet loop, DigitSet pair) {
        return visit(patternOn(board, Technique::UniqueRectangle, uniqueLoopDifficulty(loop.size()),
                               loop, pair));
    });
}

void findUniqueRectangles(const Board& board, StepSink& found)
{
    forEachUniqueLoop(board, [&](const DeadlyPattern& pattern) {
        return addUniqueLoopSteps(board, pattern, found);
    });
}

void findHiddenRectangles(const Board& board, StepSink& found)
{
    forEachLoop(board, cornerCount, [&](CellSet corners, DigitSet pair) {
        return addHiddenRectangleSteps(board, corners, pair, found);
    });
}

void findAvoidableRectangles(const Board& board, StepSink& found)
{
    const CellSet entries = CellSet::all() - board.openCells() - board.clueCells();
    for (Cell first : entries)
        for (Cell opposite : board.placesFor(*board.grid()[first])) {
            const Cell inRow = Cell::at(first.row(), opposite.column());
            const Cell inColumn = Cell::at(opposite.row(), first.column());
            for (const auto& [second, across] : {std::pair(inRow, inColumn), {inColumn, inRow}})
                if (entries.contains(second)
                    && addAvoidableRectangle(board, first, second, across, opposite, found)
                           == Search::Stop)
                    return;
        }
}

} // namespace crosshatch::internal
