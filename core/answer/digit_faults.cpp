#include "core/answer/family_checks.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

constexpr int largestFish = 4;
constexpr int cellsOfTurbot = 4;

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

/// The marks of a short chain, as two strong links: a pair in one house, and the rest in another.
struct TurbotHalves {
    CellSet pair;
    House ofPair;
    CellSet rest;
    House ofRest;
};

bool suitsTurbot(Technique technique, const TurbotHalves& halves)
{
    const auto [pair, ofPair, rest, ofRest] = halves;
    const bool areLines = ofPair != ofRest && !ofPair.isBox() && !ofRest.isBox();
    if (technique == Technique::Skyscraper)
        return areLines && ofPair.kind() == ofRest.kind();
    if (technique == Technique::TwoStringKite)
        return areLines && ofPair.kind() != ofRest.kind();
    return ofRest.isBox() && !pair.intersects(cellsOf(ofRest));
}

std::vector<TurbotHalves> turbotHalvesOf(Technique technique, CellSet cells)
{
    std::vector<TurbotHalves> ways;
    for (Cell one : cells)
        for (Cell other : cells& peersOf(one)) {
            const CellSet pair{one, other};
            for (House ofPair : one < other ? commonHouses(pair) : HouseSet())
                for (House ofRest : commonHouses(cells - pair))
                    ways.push_back({pair, ofPair, cells - pair, ofRest});
        }
    std::erase_if(ways,
                  [technique](const TurbotHalves& way) { return !suitsTurbot(technique, way); });
    return ways;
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

    std::vector<TurbotHalves> ways = turbotHalvesOf(lesson.technique, marked.cells);
    if (ways.empty())
        return Fault{misshapenTurbot(lesson.technique), marked.cells};
    const CellSet firstPair = ways.front().pair;
    if (hasGroups)
        std::erase_if(ways, [](const TurbotHalves& way) { return way.ofPair.isBox(); });
    if (ways.empty())
        return Fault{Fault::Kind::NotInOneLine, firstPair};

    // The learner most likely meant the houses with the fewest other places.
    const Digit digit = marked.digit;
    const auto [pair, ofPair, rest, ofRest] =
        *std::ranges::min_element(ways, {}, [&](const TurbotHalves& way) {
            return board.placesFor(digit, way.ofPair).size()
                   + board.placesFor(digit, way.ofRest).size();
        });
    if (std::optional<Fault> fault = confined(board, {digit}, ofPair, pair))
        return fault;
    if (std::optional<Fault> fault = confined(board, {digit}, ofRest, rest))
        return fault;
    if (hasGroups)
        return crossFault(marked, ofPair, ofRest);
    if (peersOfAny(pair).intersects(rest))
        return std::nullopt;
    return Fault{Fault::Kind::NotJoined, marked.cells, {digit}, {ofPair, ofRest}};
}

} // namespace crosshatch::internal
