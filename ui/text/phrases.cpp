#include "ui/text/phrases.h"

#include <array>

namespace crosshatch::internal {
namespace {

template <typename T>
QStringList named(Set<T> members, QString (*name)(T))
{
    QStringList names;
    for (T member : members)
        names << name(member);
    return names;
}

QString listed(QStringList items, const QString& lastPair)
{
    if (items.size() < 2)
        return items.value(0);
    const QString last = items.takeLast();
    //: Between the items of a list
    return lastPair.arg(items.join(Phrase::tr(", ")), last);
}

struct Block {
    CellSet cells;
    DigitSet digits;
};

/// Groups the digits that stand in the same cells, which keeps long removals short.
std::vector<Block> inBlocks(const std::vector<Candidate>& candidates)
{
    Table<Digit, CellSet> cells;
    DigitSet left;
    for (Candidate candidate : candidates) {
        cells[candidate.digit].insert(candidate.cell);
        left.insert(candidate.digit);
    }
    std::vector<Block> blocks;
    while (!left.empty()) {
        Block block{cells[left.first()], {}};
        for (Digit digit : left)
            if (cells[digit] == block.cells)
                block.digits.insert(digit);
        left -= block.digits;
        blocks.push_back(block);
    }
    return blocks;
}

} // namespace

QString Phrase::allOf(const QStringList& items)
{
    return listed(items, tr("%1 and %2"));
}

QString Phrase::oneOf(const QStringList& items)
{
    return listed(items, tr("%1 or %2"));
}

QString Phrase::digit(Digit digit)
{
    return QString::number(digit.value());
}

QString Phrase::digits(DigitSet digits)
{
    return allOf(named(digits, digit));
}

QString Phrase::anyDigit(DigitSet digits)
{
    return oneOf(named(digits, digit));
}

QString Phrase::cell(Cell cell)
{
    //: A cell's short name, from its row and column
    return tr("r%1c%2").arg(cell.row() + 1).arg(cell.column() + 1);
}

QString Phrase::cellInFull(Cell cell)
{
    return tr("row %1, column %2").arg(cell.row() + 1).arg(cell.column() + 1);
}

QString Phrase::cells(CellSet cells)
{
    return allOf(named(cells, cell));
}

QString Phrase::anyCell(CellSet cells)
{
    return oneOf(named(cells, cell));
}

QString Phrase::house(House house)
{
    static constexpr std::array boxes{
        QT_TR_NOOP("the top-left box"),    QT_TR_NOOP("the top-middle box"),
        QT_TR_NOOP("the top-right box"),   QT_TR_NOOP("the middle-left box"),
        QT_TR_NOOP("the centre box"),      QT_TR_NOOP("the middle-right box"),
        QT_TR_NOOP("the bottom-left box"), QT_TR_NOOP("the bottom-middle box"),
        QT_TR_NOOP("the bottom-right box")};
    if (house.isBox())
        return tr(boxes[house.number()]);
    const QString pattern = house.kind() == House::Kind::Row ? tr("row %1") : tr("column %1");
    return pattern.arg(house.number() + 1);
}

QString Phrase::houses(HouseSet houses)
{
    return allOf(named(houses, house));
}

QString Phrase::inHouse(House house)
{
    static constexpr std::array boxes{
        QT_TR_NOOP("in the top-left box"),    QT_TR_NOOP("in the top-middle box"),
        QT_TR_NOOP("in the top-right box"),   QT_TR_NOOP("in the middle-left box"),
        QT_TR_NOOP("in the centre box"),      QT_TR_NOOP("in the middle-right box"),
        QT_TR_NOOP("in the bottom-left box"), QT_TR_NOOP("in the bottom-middle box"),
        QT_TR_NOOP("in the bottom-right box")};
    if (house.isBox())
        return tr(boxes[house.number()]);
    const QString pattern = house.kind() == House::Kind::Row ? tr("in row %1") : tr("in column %1");
    return pattern.arg(house.number() + 1);
}

QString Phrase::inHouses(HouseSet houses)
{
    if (houses.hasOne() || houses.intersects(allBoxes))
        return allOf(named(houses, inHouse));
    //: %1 is a list of rows and columns
    return tr("in %1").arg(Phrase::houses(houses));
}

QString Phrase::candidates(const std::vector<Candidate>& candidates)
{
    QStringList blocks;
    for (const Block& block : inBlocks(candidates))
        //: %1 is a list of digits, %2 a list of cells
        blocks << tr("%1 in %2").arg(digits(block.digits), cells(block.cells));
    //: Ends a list whose items hold lists of their own
    return listed(blocks, tr("%1, and %2"));
}

QString Phrase::effect(const Step& step)
{
    if (step.placed)
        return QStringLiteral("%1 = %2").arg(cell(step.placed->cell), digit(step.placed->digit));
    QStringList blocks;
    for (const Block& block : inBlocks(step.removed))
        blocks << QStringLiteral("%1 ≠ %2").arg(named(block.cells, cell).join(u", "),
                                                named(block.digits, digit).join(u", "));
    return blocks.join(u"; ");
}

} // namespace crosshatch::internal
