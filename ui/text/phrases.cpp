#include "ui/text/phrases.h"

#include <QTime>

#include <array>
#include <utility>

namespace crosshatch::internal {
namespace {

template <typename T, typename Name>
std::vector<Phrase> phrasesFor(const T& members, Name name)
{
    std::vector<Phrase> names;
    names.reserve(members.size());
    for (const auto& member : members)
        names.push_back(name(member));
    return names;
}

Phrase plainPhrase(const QString& text)
{
    return Phrase(text);
}

template <typename T>
QString withCommas(Set<T> members, Phrase (*name)(T))
{
    QStringList names;
    for (T member : members)
        names << name(member);
    return names.join(u", ");
}

struct CandidateGroup {
    CellSet cells;
    DigitSet digits;
};

/// Groups the digits that stand in the same cells, which keeps long removals short.
std::vector<CandidateGroup> inGroups(const std::vector<Candidate>& candidates)
{
    Table<Digit, CellSet> cells;
    DigitSet left;
    for (Candidate candidate : candidates) {
        cells[candidate.digit].insert(candidate.cell);
        left.insert(candidate.digit);
    }
    std::vector<CandidateGroup> groups;
    while (!left.empty()) {
        CandidateGroup group{cells[left.first()], {}};
        for (Digit digit : left)
            if (cells[digit] == group.cells)
                group.digits.insert(digit);
        left -= group.digits;
        groups.push_back(group);
    }
    return groups;
}

} // namespace

Phrase::Phrase(const QString& text, const Subject& subject)
    : m_runs{{text, Ink::Plain, subject}}
{
}

Phrase::Phrase(std::vector<Sentence::Run> runs)
    : m_runs(std::move(runs))
{
}

Phrase Phrase::of(const QString& pattern, std::initializer_list<Sentence::Slot> values)
{
    return Phrase(Sentence::fillIn(pattern, values));
}

Phrase Phrase::inked(Ink ink) const
{
    Phrase phrase = *this;
    for (Sentence::Run& run : phrase.m_runs)
        run.ink = ink;
    return phrase;
}

QString Phrase::text() const
{
    QString text;
    for (const Sentence::Run& run : m_runs)
        text += run.text;
    return text;
}

Phrase Phrase::joined(const std::vector<Phrase>& items, const char* ofTwo, const char* ofMore,
                      const QString& separator)
{
    if (items.size() < 2)
        return items.empty() ? Phrase(QString()) : items.front();
    if (items.size() == 2)
        return of(tr(ofTwo),
                  {{"one", items.front()}, {"list", items.front()}, {"last", items.back()}});
    Phrase list = items.front();
    for (const Phrase& item : std::span(items).subspan(1, items.size() - 2)) {
        list.m_runs.push_back({separator});
        list.m_runs.insert(list.m_runs.end(), item.m_runs.begin(), item.m_runs.end());
    }
    return of(tr(ofMore), {{"list", list}, {"last", items.back()}});
}

Phrase Phrase::listOf(const std::vector<Phrase>& items)
{
    return joined(items, QT_TR_NOOP("{one} and {last}"), QT_TR_NOOP("{list} and {last}"));
}

Phrase Phrase::listOfLists(const std::vector<Phrase>& items)
{
    //: Ends a list whose items hold lists of their own
    return joined(items, QT_TR_NOOP("{one}, and {last}"), QT_TR_NOOP("{list}; and {last}"),
                  tr("; "));
}

Phrase Phrase::alternatives(const std::vector<Phrase>& items)
{
    return joined(items, QT_TR_NOOP("{one} or {last}"), QT_TR_NOOP("{list} or {last}"));
}

QString Phrase::allOf(const QStringList& items)
{
    return listOf(phrasesFor(items, plainPhrase));
}

QString Phrase::oneOf(const QStringList& items)
{
    return alternatives(phrasesFor(items, plainPhrase));
}

Phrase Phrase::digit(Digit digit)
{
    return Phrase(QString::number(digit.value()), {.digits = {digit}});
}

Phrase Phrase::digits(DigitSet digits)
{
    return listOf(phrasesFor(digits, digit));
}

Phrase Phrase::theDigits(DigitSet digits)
{
    return listOf(phrasesFor(digits, [](Digit each) {
        //: A digit as a subject or an object, with an article if your language wants one
        return of(tr("{digit}"), {{"digit", digit(each)}});
    }));
}

Phrase Phrase::anyDigit(DigitSet digits)
{
    return alternatives(phrasesFor(digits, [](Digit each) {
        //: Each digit of "is 1, 4 or 7", with an article if your language repeats one
        return of(tr("{digit}", "one of several"), {{"digit", digit(each)}});
    }));
}

Phrase Phrase::cell(Cell cell)
{
    //: A cell's short name, from its row and column
    return Phrase(tr("r%1c%2").arg(cell.row() + 1).arg(cell.column() + 1), {.cells = {cell}});
}

Phrase Phrase::cellInFull(Cell cell)
{
    return Phrase(tr("row %1, column %2").arg(cell.row() + 1).arg(cell.column() + 1),
                  {.cells = {cell}});
}

Phrase Phrase::cells(CellSet cells)
{
    return listOf(phrasesFor(cells, cell));
}

Phrase Phrase::cellsInFull(CellSet cells)
{
    //: Between the items of a list that have commas of their own
    const QString separator = tr("; ");
    return joined(phrasesFor(cells, cellInFull), QT_TR_NOOP("{one} and {last}"),
                  QT_TR_NOOP("{list} and {last}"), separator);
}

Phrase Phrase::anyCell(CellSet cells)
{
    return alternatives(phrasesFor(cells, cell));
}

Phrase Phrase::notInCells(CellSet cells)
{
    if (cells.hasOne())
        //: Follows "4 is"
        return of(tr("not in {cell}"), {{"cell", cell(cells.first())}});
    Phrase others = cell(cells.first());
    for (Cell each : cells - cells.first() - cells.last())
        //: Adds a cell to {others} in "not in {others} or {last}"
        others = of(tr("{others}, {cell}"), {{"others", others}, {"cell", cell(each)}});
    //: Follows "4 is". {others} is one cell or more.
    return of(tr("not in {others} or {last}"), {{"others", others}, {"last", cell(cells.last())}});
}

Phrase Phrase::house(House house)
{
    static constexpr std::array boxes{
        QT_TR_NOOP("the top-left box"),    QT_TR_NOOP("the top-middle box"),
        QT_TR_NOOP("the top-right box"),   QT_TR_NOOP("the middle-left box"),
        QT_TR_NOOP("the centre box"),      QT_TR_NOOP("the middle-right box"),
        QT_TR_NOOP("the bottom-left box"), QT_TR_NOOP("the bottom-middle box"),
        QT_TR_NOOP("the bottom-right box")};
    if (house.isBox())
        return Phrase(tr(boxes[house.number()]), {.houses = {house}});
    const QString pattern = house.kind() == House::Kind::Row ? tr("row %1") : tr("column %1");
    return Phrase(pattern.arg(house.number() + 1), {.houses = {house}});
}

Phrase Phrase::houses(HouseSet houses)
{
    return listOf(phrasesFor(houses, house));
}

Phrase Phrase::inHouse(House house)
{
    static constexpr std::array boxes{
        QT_TR_NOOP("in the top-left box"),    QT_TR_NOOP("in the top-middle box"),
        QT_TR_NOOP("in the top-right box"),   QT_TR_NOOP("in the middle-left box"),
        QT_TR_NOOP("in the centre box"),      QT_TR_NOOP("in the middle-right box"),
        QT_TR_NOOP("in the bottom-left box"), QT_TR_NOOP("in the bottom-middle box"),
        QT_TR_NOOP("in the bottom-right box")};
    if (house.isBox())
        return Phrase(tr(boxes[house.number()]), {.houses = {house}});
    const QString pattern = house.kind() == House::Kind::Row ? tr("in row %1") : tr("in column %1");
    return Phrase(pattern.arg(house.number() + 1), {.houses = {house}});
}

Phrase Phrase::partOfList(const std::vector<Phrase>& items, int wholeLength)
{
    return wholeLength > 2 ? joined(items, "{list} and {last}", "{list} and {last}")
                           : listOf(items);
}

Phrase Phrase::inHouses(HouseSet houses)
{
    std::vector<Phrase> groups;
    for (HouseSet lines : {houses & allRows, houses & allColumns})
        if (!lines.empty())
            groups.push_back(lines.hasOne() ? inHouse(lines.first())
                                            : inParallelLines(lines, houses.size()));
    for (House box : houses& allBoxes)
        groups.push_back(inHouse(box));
    return partOfList(groups, houses.size());
}

Phrase Phrase::inParallelLines(HouseSet lines, int houseCount)
{
    const bool areRows = lines.intersects(allRows);
    const std::vector<Phrase> numbers = phrasesFor(lines, [areRows](House line) {
        //: A number in "in rows 2 and 3" or "in columns 2 and 3"
        const QString pattern = areRows ? tr("{row}") : tr("{column}");
        const QString number = QString::number(line.number() + 1);
        return Phrase(of(pattern, {{"row", number}, {"column", number}}), {.houses = {line}});
    });
    return of(areRows ? tr("in rows {numbers}") : tr("in columns {numbers}"),
              {{"numbers", partOfList(numbers, houseCount)}});
}

Phrase Phrase::set(const LetteredSet& set)
{
    return Phrase(set.letter, {.cells = set.cells}).inked(set.ink);
}

Phrase Phrase::candidates(const std::vector<Candidate>& candidates)
{
    const auto name = [](const CandidateGroup& group) {
        //: Both are lists
        return of(tr("{digits} in {cells}"),
                  {{"digits", theDigits(group.digits)}, {"cells", cells(group.cells)}});
    };
    return listOfLists(phrasesFor(inGroups(candidates), name));
}

QString Phrase::clock(int seconds)
{
    const QTime withinHour = QTime(0, 0).addSecs(seconds % 3600);
    return seconds < 3600 ? withinHour.toString("m:ss")
                          : QString::number(seconds / 3600) + withinHour.toString(":mm:ss");
}

QString Phrase::effect(const Step& step)
{
    if (step.placed)
        return cell(step.placed->cell).text() + " = " + digit(step.placed->digit).text();
    QStringList groups;
    for (const CandidateGroup& group : inGroups(step.removed))
        groups << withCommas(group.cells, cell) + " ≠ " + withCommas(group.digits, digit);
    return groups.join(u"; ");
}

} // namespace crosshatch::internal
