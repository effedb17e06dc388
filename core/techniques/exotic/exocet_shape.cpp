#include "core/techniques/exotic/exocet_shape.h"

#include "core/techniques/exotic/cover.h"
#include "core/techniques/pattern.h"

#include <algorithm>

namespace crosshatch::internal {

namespace {

CellSet boxAround(Cell cell)
{
    return cellsOf(House::box(cell.box()));
}

bool findCovers(Exocet& exocet, const Board& board)
{
    const CellSet outer = exocet.outerCells();
    for (Digit digit : exocet.digits) {
        const std::vector<HouseSet> covers =
            smallestCovers(homesOf(board, digit) & outer, HouseSet::all(), 2);
        if (covers.empty())
            return false;
        // Lines that run beside the band are the usual covers, and the easiest to see.
        exocet.covers[digit] = std::ranges::min(covers, {}, [&](HouseSet cover) {
            return (cover & (exocet.crossLines() | allBoxes)).size();
        });
    }
    return true;
}

void addExocetsOf(CellSet base, const Board& board, std::vector<Exocet>& found)
{
    Exocet exocet{.base = base, .digits = digitsIn(board, base)};
    if (exocet.digits.size() < 3 || exocet.digits.size() > 4)
        return;
    const CellSet homes = homesOf(board, exocet.digits);
    const CellSet beside = exocet.band() - cellsOf(exocet.baseLine()) - boxAround(base.first());
    CellSet targets;
    for (Cell cell : beside& homes& board.openCells())
        if ((beside & homes & cellsOf(exocet.crossLineOf(cell))).hasOne())
            targets.insert(cell);
    for (Cell one : targets)
        for (Cell other : targets) {
            exocet.targets = {one, other};
            if (one.box() < other.box() && findCovers(exocet, board))
                found.push_back(exocet);
        }
}

} // namespace

CellSet Exocet::band() const
{
    const int first = baseLine().index() / 3 * 3;
    return cellsOf({House(first), House(first + 1), House(first + 2)});
}

House Exocet::crossLineOf(Cell cell) const
{
    return baseLine().kind() == House::Kind::Row ? House::column(cell.column())
                                                 : House::row(cell.row());
}

HouseSet Exocet::crossLines() const
{
    HouseSet lines;
    for (Cell cell : targets | ((cellsOf(baseLine()) & boxAround(base.first())) - base))
        lines.insert(crossLineOf(cell));
    return lines;
}

CellSet Exocet::companions() const
{
    return (cellsOf(crossLines()) & band()) - cellsOf(baseLine()) - boxAround(base.first())
           - targets;
}

CellSet Exocet::mirrorOf(Cell target) const
{
    const Cell other = (targets - target).first();
    return boxAround(other) - cellsOf(baseLine()) - peersOf(target) - cellsOf(crossLineOf(other));
}

DigitSet Exocet::digitsFitting(Cell target, const Board& board) const
{
    DigitSet fitting;
    for (Digit digit : digits)
        if (const CellSet homes = homesOf(board, digit);
            homes.contains(target) && homes.intersects(mirrorOf(target)))
            fitting.insert(digit);
    return fitting;
}

std::vector<Exocet> exocetsOn(const Board& board)
{
    std::vector<Exocet> found;
    for (Cell one : board.openCells())
        for (Cell other : board.openCells() & boxAround(one) & cellsOf(housesOf(one) & allLines))
            if (one < other)
                addExocetsOf({one, other}, board, found);
    return found;
}

bool isDoubleExocet(const Exocet& one, const Exocet& other)
{
    // A digit of both bases would have to be in a target of each, in the third box.
    return one.digits == other.digits && one.digits.size() == 4 && one.band() == other.band()
           && one.crossLines() == other.crossLines()
           && one.base.first().box() < other.base.first().box()
           && (one.baseLine() == other.baseLine() || !one.targets.intersects(other.targets));
}

void addMarksOf(const Exocet& exocet, const Board& board, std::vector<Mark>& marks)
{
    const auto after = [first = marks.empty() ? 0 : marks.back().stage + 1](int stages) {
        return static_cast<MarkStage>(first + stages);
    };
    const bool isSecond = !marks.empty();
    marks.push_back({Role::Base, {}, exocet.base, exocet.digits, after(0)});
    marks.push_back({Role::Extra, {}, exocet.targets, {}, after(isSecond ? 0 : 1)});
    marks.push_back({Role::Witness, {}, exocet.companions(), {}, after(isSecond ? 0 : 1)});
    marks.push_back({Role::Base, exocet.crossLines(), {}, exocet.digits, after(isSecond ? 0 : 2)});
    for (Digit digit : exocet.digits)
        marks.push_back({Role::Cover,
                         exocet.covers[digit],
                         homesOf(board, digit) & exocet.outerCells(),
                         {digit},
                         after(isSecond ? 0 : 3)});
}

std::vector<Exocet> exocetsIn(const Step& step)
{
    std::vector<Exocet> exocets;
    for (const Mark& mark : step.marks) {
        if (mark.role == Role::Base && mark.houses.empty())
            exocets.push_back({.base = mark.cells, .digits = mark.digits});
        else if (mark.role == Role::Extra)
            exocets.back().targets = mark.cells;
        else if (mark.role == Role::Cover)
            exocets.back().covers[mark.digits.first()] = mark.houses;
    }
    return exocets;
}

} // namespace crosshatch::internal
