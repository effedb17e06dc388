#include "tests/checker/premises.h"

#include "core/catalogue/catalogue.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

void appendOptions(std::vector<Candidate>& list, CellSet cells, DigitSet digits)
{
    for (Cell cell : cells)
        for (Digit digit : digits)
            list.push_back({cell, digit});
}

bool meetsEachHouseTwiceOrNever(CellSet cells)
{
    return std::ranges::all_of(HouseSet::all(), [cells](House house) {
        const int count = (cells & cellsOf(house)).size();
        return count == 0 || count == 2;
    });
}

} // namespace

Premises::Premises(const Step& step, const Board& board)
{
    addMarked(step, board);
    for (const Link& link : step.links)
        if (link.strong) {
            Alternatives& ends = m_lists.emplace_back();
            appendOptions(ends, link.from.cells, {link.from.digit});
            appendOptions(ends, link.to.cells, {link.to.digit});
        }
    if (step.technique == Technique::Exocet)
        addExocet(step, board);
    else if (step.technique == Technique::BugPlusOne)
        addGrave(step, board);
    else if (familyOf(step.technique) == Family::Uniqueness)
        addSwappable(mergedMarks(step, Role::Base), board);
}

void Premises::addMarked(const Step& step, const Board& board)
{
    Table<Cell, DigitSet> digitsShown;
    Table<Digit, CellSet> cellsShown;
    for (const Mark& mark : step.marks) {
        for (Cell cell : mark.cells)
            digitsShown[cell] |= mark.digits;
        for (Digit digit : mark.digits)
            cellsShown[digit] |= mark.cells;
    }
    for (Cell cell : board.openCells())
        if (!digitsShown[cell].empty() && digitsShown[cell].contains(board.candidates(cell)))
            appendOptions(m_lists.emplace_back(), {cell}, board.candidates(cell));
    for (const Mark& mark : step.marks)
        for (House house : mark.houses)
            for (Digit digit : mark.digits) {
                const CellSet places = board.placesFor(digit, house);
                if (!places.empty() && cellsShown[digit].contains(places))
                    appendOptions(m_lists.emplace_back(), places, {digit});
            }
}

void Premises::addExocet(const Step& step, const Board& board)
{
    const Mark base = mergedMarks(step, Role::Base);
    const CellSet mirrors = mergedMarks(step, Role::LockedSet).cells;
    HouseSet houses = base.houses;
    for (Cell cell : mirrors)
        houses.insert(House::box(cell.box()));
    for (Cell cell : (mirrors | mergedMarks(step, Role::Extra).cells) & board.openCells())
        appendOptions(m_lists.emplace_back(), {cell}, board.candidates(cell));
    for (House house : houses)
        for (Digit digit : base.digits)
            if (const CellSet places = board.placesFor(digit, house); !places.empty())
                appendOptions(m_lists.emplace_back(), places, {digit});
}

/// Were a solution to use no extra candidate, each cell's other candidate would give a second one.
void Premises::addGrave(const Step& step, const Board& board)
{
    Alternatives extras;
    for (const Mark& mark : step.marks)
        if (mark.role == Role::Extra)
            appendOptions(extras, mark.cells, mark.digits);
    Board grave = board;
    for (Candidate extra : extras)
        grave.remove(extra);

    const auto hasTwoDigits = [&](Cell cell) { return grave.candidates(cell).size() == 2; };
    const auto isPaired = [&](Digit digit) {
        return meetsEachHouseTwiceOrNever(grave.placesFor(digit));
    };
    if (std::ranges::all_of(grave.openCells(), hasTwoDigits)
        && std::ranges::all_of(DigitSet::all(), isPaired))
        m_lists.push_back(extras);
}

/// Were these cells to hold just two digits, exchanging the two would give a second solution.
void Premises::addSwappable(const Mark& rectangle, const Board& board)
{
    if (!rectangle.cells.empty() && rectangle.digits.size() == 2
        && !rectangle.cells.intersects(board.clueCells())
        && meetsEachHouseTwiceOrNever(rectangle.cells))
        m_swappable = rectangle;
}

bool Premises::isSwappableOn(const Board& board) const
{
    return m_swappable
           && (board.cellsHolding(m_swappable->digits.first())
               | board.cellsHolding(m_swappable->digits.last()))
                  .contains(m_swappable->cells);
}

bool Premises::canBeMetOn(const Board& board) const
{
    if (isSwappableOn(board))
        return false;
    const auto isPlaced = [&](Candidate one) { return board.grid()[one.cell] == one.digit; };
    const auto isOpen = [&](Candidate one) { return board.has(one); };

    const Alternatives* tightest = nullptr;
    std::ptrdiff_t fewest = 0;
    for (const Alternatives& list : m_lists) {
        const std::ptrdiff_t left = std::ranges::count_if(list, isOpen);
        if ((!tightest || left < fewest) && std::ranges::none_of(list, isPlaced)) {
            tightest = &list;
            fewest = left;
        }
    }
    return !tightest || std::ranges::any_of(*tightest, [&](Candidate choice) {
        if (!isOpen(choice))
            return false;
        Board next = board;
        next.place(choice);
        return canBeMetOn(next);
    });
}

} // namespace crosshatch::internal
