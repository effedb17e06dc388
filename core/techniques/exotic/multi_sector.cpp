
#include "core/techniques/exotic/cover.h"
#include "core/techniques/exotic/exotic.h"
#include "core/techniques/pattern.h"

#include <algorithm>

namespace crosshatch::internal {

namespace {

constexpr int mostHousesForDigit = 5;

CellSet victimsOfCover(HouseSet cover, CellSet cells, CellSet places)
{
    // A place in two of the houses would use up both.
    return places & ((cellsOf(cover) - cells) | overlapOf(cover));
}

std::optional<Step> lockedSetOf(Technique technique, CellSet cells, HouseSet allowed,
                                const Board& board)
{
    Table<House, DigitSet> digitsOf;
    CandidateSet victims;
    int pairsLeft = cells.size();
    for (Digit digit : DigitSet::all()) {
        const CellSet places = board.placesFor(digit);
        const std::vector<HouseSet> covers =
            smallestCovers(places & cells, allowed, std::min(pairsLeft, mostHousesForDigit));
        if (covers.empty())
            return std::nullopt;
        const HouseSet best = std::ranges::max(covers, {}, [&](HouseSet cover) {
            return victimsOfCover(cover, cells, places).size();
        });
        pairsLeft -= best.size();
        victims.places(digit) = victimsOfCover(best, cells, places);
        for (House house : best)
            digitsOf[house].insert(digit);
    }
    if (pairsLeft != 0 || victims.empty())
        return std::nullopt;

    Step step{.technique = technique,
              .difficulty = exoticDifficulty,
              .removed = candidatesIn(board, victims),
              .marks = {{Role::Base, {}, cells, digitsIn(board, cells)}}};
    for (House house : HouseSet::all())
        if (const DigitSet digits = digitsOf[house]; !digits.empty())
            step.marks.push_back({allRows.contains(house) ? Role::Cover
                                  : house.isBox()         ? Role::LockedSet
                                                          : Role::Extra,
                                  {house},
                                  cells & cellsOf(house) & placesForAny(board, digits),
                                  digits,
                                  static_cast<MarkStage>(step.marks.size())});
    return step;
}

/// Many sets are one set seen in other ways, so each must remove something new.
void offerLargestYieldFirst(std::vector<Step> steps, StepSink& found)
{
    std::ranges::stable_sort(steps, {}, [](const Step& step) {
        return std::pair(-std::ssize(step.removed), step.marks.front().cells.size());
    });
    CandidateSet removed;
    for (Step& step : steps) {
        const CandidateSet victims(step.removed);
        if (!removed.contains(victims) && found.add(std::move(step)) == Search::Stop)
            return;
        removed |= victims;
    }
}

/// Some parallel lines, as nine bits, with what they meet in the lines that cross them.
struct LineChoice {
    unsigned lines = 0;
    CellSet cells;
    /// For each digit, the crossing lines in which these lines have a place for it.
    std::array<std::uint16_t, Digit::count> crossings{};
};

std::vector<LineChoice> choicesOfLines(HouseSet kind, const Board& board)
{
    std::vector<LineChoice> choices{{}};
    for (House line : kind) {
        LineChoice own{1U << line.number(), cellsOf(line)};
        for (Cell cell : cellsOf(line))
            for (Digit digit : board.candidates(cell))
                own.crossings[digit.index()] |=
                    static_cast<std::uint16_t>(1 << (kind == allRows ? cell.column() : cell.row()));
        for (std::size_t index = 0, known = choices.size(); index < known; ++index) {
            LineChoice wider{choices[index].lines | own.lines, choices[index].cells | own.cells};
            std::ranges::transform(choices[index].crossings, own.crossings, wider.crossings.begin(),
                                   [](std::uint16_t one, std::uint16_t other) {
                                       return static_cast<std::uint16_t>(one | other);
                                   });
            choices.push_back(wider);
        }
    }
    std::erase_if(choices, [](const LineChoice& choice) {
        return countBits(choice.lines) < 3 || countBits(choice.lines) > 5;
    });
    return choices;
}

/// How many pairs it takes if each digit is covered by rows alone or by columns alone.
int pairsOfLines(const LineChoice& rows, const LineChoice& columns)
{
    int pairs = 0;
    for (int digit = 0; digit < Digit::count; ++digit)
        pairs += std::min(
            DigitSet::fromBits(static_cast<std::uint16_t>(rows.crossings[digit] & columns.lines))
                .size(),
            DigitSet::fromBits(static_cast<std::uint16_t>(columns.crossings[digit] & rows.lines))
                .size());
    return pairs;
}

} // namespace

void findMultiSectorSets(const Board& board, StepSink& found)
{
    // The sets that people find fill nearly all crossings, and boxes save them only a few pairs.
    constexpr int mostFilled = 2;
    constexpr int mostPairsSaved = 2;
    constexpr int fewestCells = 12;
    const std::vector<LineChoice> columnChoices = choicesOfLines(allColumns, board);
    std::vector<Step> steps;
    for (const LineChoice& rows : choicesOfLines(allRows, board))
        for (const LineChoice& columns : columnChoices) {
            const CellSet crossings = rows.cells & columns.cells;
            if ((crossings - board.openCells()).size() > mostFilled)
                continue;
            const CellSet cells = crossings & board.openCells();
            if (cells.size() < fewestCells
                || pairsOfLines(rows, columns) > cells.size() + mostPairsSaved)
                continue;
            if (std::optional<Step> step =
                    lockedSetOf(Technique::Msls, cells, HouseSet::all(), board))
                steps.push_back(std::move(*step));
        }
    offerLargestYieldFirst(std::move(steps), found);
}

void findSkLoops(const Board& board, StepSink& found)
{
    constexpr int fewestOpenCells = 12;
    const CellSet filled = CellSet::all() - board.openCells();
    std::vector<Step> steps;
    for (Cell first : filled)
        for (Cell last : filled) {
            const CellSet pivots{first, Cell::at(first.row(), last.column()),
                                 Cell::at(last.row(), first.column()), last};
            if (first.row() / 3 >= last.row() / 3 || first.column() / 3 >= last.column() / 3
                || !filled.contains(pivots))
                continue;
            const HouseSet houses = housesMetBy(pivots);
            const CellSet cells =
                cellsOf(houses & allLines) & cellsOf(houses & allBoxes) & board.openCells();
            if (cells.size() < fewestOpenCells)
                continue;
            if (std::optional<Step> step = lockedSetOf(Technique::SkLoop, cells, houses, board)) {
                step->marks.push_back({Role::Witness, {}, pivots});
                steps.push_back(std::move(*step));
            }
        }
    offerLargestYieldFirst(std::move(steps), found);
}

} // namespace crosshatch::internal
