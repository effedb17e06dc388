#include "core/answer/digit_faults.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

constexpr int largestFish = 4;
constexpr int cellsOfTurbot = 4;

HouseSet housesMetBy(CellSet cells)
{
    HouseSet houses;
    for (Cell cell : cells)
        houses |= housesOf(cell);
    return houses;
}

/// The houses that a learner most likely meant: those with the fewest places left unmarked.
HouseSet likeliestHouses(const Board& board, Candidates marked,
                         const std::vector<HouseSet>& choices)
{
    const CellSet unmarked = board.placesFor(marked.digit) - marked.cells;
    return *std::ranges::min_element(
        choices, {}, [unmarked](HouseSet houses) { return (unmarked & cellsOf(houses)).size(); });
}

std::optional<Fault> confinedInAll(const Board& board, Candidates marked, HouseSet houses)
{
    for (House house : houses)
        if (std::optional<Fault> fault = confined(board, {marked.digit}, house, marked.cells))
            return fault;
    return std::nullopt;
}

std::optional<Fault> finnedFishFault(const Board& board, Candidates marked)
{
    const HouseSet met = housesMetBy(marked.cells);
    std::vector<HouseSet> bases;
    for (HouseSet lines : {met & allRows, met & allColumns})
        if (lines.hasSeveral() && lines.size() <= largestFish)
            bases.push_back(lines);
    if (bases.empty())
        return Fault{Fault::Kind::FishSize, marked.cells};
    const HouseSet base = likeliestHouses(board, marked, bases);
    if (std::optional<Fault> fault = confinedInAll(board, marked, base))
        return fault;
    const HouseSet across = base.intersects(allRows) ? allColumns : allRows;
    for (House box : allBoxes)
        if ((housesMetBy(marked.cells - cellsOf(box)) & across).size() <= base.size())
            return std::nullopt;
    return Fault{.kind = Fault::Kind::ScatteredFins, .houses = base, .wanted = base.size()};
}

bool suitsTurbot(Technique technique, House one, House other)
{
    if (technique == Technique::Skyscraper)
        return !other.isBox() && one.kind() == other.kind();
    if (technique == Technique::TwoStringKite)
        return !other.isBox() && one.kind() != other.kind();
    return other.isBox() && (technique == Technique::TurbotFish || !one.isBox());
}

Fault::Kind misshapenTurbot(Technique technique)
{
    if (technique == Technique::Skyscraper)
        return Fault::Kind::NotParallelLines;
    return technique == Technique::TwoStringKite ? Fault::Kind::NotRowAndColumn
                                                 : Fault::Kind::NotBoxAndHouse;
}

/// The places in the box must lie on a cross, and an end of the line's link on one of its arms.
std::optional<Fault> crossFault(Candidates marked, House line, House box)
{
    const CellSet inBox = marked.cells & cellsOf(box);
    Fault fault{Fault::Kind::NoCross, inBox, {marked.digit}, {box}};
    for (Cell centre : cellsOf(box)) {
        const CellSet arms = cellsOf(housesOf(centre) & allLines);
        if (!arms.contains(inBox))
            continue;
        if (arms.intersects(marked.cells - inBox))
            return std::nullopt;
        fault = {Fault::Kind::MissesCross, marked.cells - inBox, {marked.digit}, {line, box}};
    }
    return fault;
}

} // namespace

std::optional<Fault> intersectionFault(const Lesson& lesson, const Board& board, Candidates marked)
{
    const HouseSet shared = commonHouses(marked.cells);
    if (marked.cells.hasOne())
        return Fault{.kind = Fault::Kind::TooFewCells, .wanted = 2};
    if (!shared.intersects(allBoxes))
        return Fault{Fault::Kind::NotInOneBox, marked.cells};
    if (!shared.intersects(allLines))
        return Fault{Fault::Kind::NotInOneLine, marked.cells};
    return confinedInAll(board, marked,
                         shared & (lesson.technique == Technique::Pointing ? allBoxes : allLines));
}

std::optional<Fault> fishFault(const Lesson& lesson, const Board& board, Candidates marked)
{
    if (lesson.technique == Technique::FinnedFish)
        return finnedFishFault(board, marked);
    const HouseSet rows = housesMetBy(marked.cells) & allRows;
    const HouseSet columns = housesMetBy(marked.cells) & allColumns;
    for (HouseSet lines : {rows, columns})
        if (lines.size() != lesson.size)
            return Fault{.kind = Fault::Kind::LineCount, .houses = lines, .wanted = lesson.size};
    return confinedInAll(board, marked, likeliestHouses(board, marked, {rows, columns}));
}

std::optional<Fault> turbotFault(const Lesson& lesson, const Board& board, Candidates marked)
{
    const bool hasGroups = lesson.technique == Technique::EmptyRectangle;
    if (hasGroups ? marked.cells.size() < cellsOfTurbot : marked.cells.size() != cellsOfTurbot)
        return Fault{.kind = hasGroups ? Fault::Kind::TooFewCells : Fault::Kind::CellCount,
                     .wanted = cellsOfTurbot};

    std::vector<HouseSet> pairs;
    for (House one : housesMetBy(marked.cells))
        for (House other : housesMetBy(marked.cells))
            if (one < other && suitsTurbot(lesson.technique, one, other)
                && (marked.cells & cellsOf(one)).size() == 2
                && (marked.cells & cellsOf(other)) == marked.cells - cellsOf(one))
                pairs.push_back({one, other});
    if (pairs.empty())
        return Fault{misshapenTurbot(lesson.technique), marked.cells};
    const HouseSet houses = likeliestHouses(board, marked, pairs);
    if (std::optional<Fault> fault = confinedInAll(board, marked, houses))
        return fault;
    if (hasGroups)
        return crossFault(marked, houses.first(), houses.last());
    for (Cell end : marked.cells& cellsOf(houses.first()))
        if (peersOf(end).intersects(marked.cells & cellsOf(houses.last())))
            return std::nullopt;
    return Fault{Fault::Kind::NotJoined, marked.cells, {marked.digit}, houses};
}

} // namespace crosshatch::internal
