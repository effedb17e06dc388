#include "core/techniques/exotic/tridagon.h"

#include "core/techniques/pattern.h"

#include <algorithm>

namespace crosshatch::internal {

namespace {

/// Of the 36 candidates of the pure shape. The clues may have taken this many from the start.
constexpr int mostMissing = 3;
constexpr std::size_t mostTridagonsLinked = 3;

struct Tridagon {
    CellSet cells;
    CellSet contrary;
    DigitSet digits;
    CandidateSet guardians;
};

struct Trio {
    CellSet cells;
    bool rises = false;
    int missing = 0;
};

/// The diagonals of a box that have the shape. It is judged by the clues alone, so that it is still
/// seen when later steps have removed some of its candidates.
std::vector<Trio> triosOf(int box, DigitSet digits, const Board& clues, CellSet homes)
{
    std::vector<Trio> trios;
    for (int diagonal = 0; diagonal < 6; ++diagonal) {
        Trio trio{.rises = diagonal >= 3};
        bool fits = true;
        for (int row = 0; row < 3; ++row) {
            const Cell cell = Cell::at(box / 3 * 3 + row,
                                       box % 3 * 3 + (diagonal + (trio.rises ? 3 - row : row)) % 3);
            const int missing = (digits - clues.candidates(cell)).size();
            fits = fits && missing <= 1 && homes.contains(cell);
            trio.cells.insert(cell);
            trio.missing += missing;
        }
        if (fits)
            trios.push_back(trio);
    }
    return trios;
}

void addIfOdd(const std::array<Trio, 4>& trios, DigitSet digits, const Board& board,
              std::vector<Tridagon>& found)
{
    const auto rising = std::ranges::count(trios, true, &Trio::rises);
    Tridagon tridagon{.digits = digits};
    int missing = 0;
    for (const Trio& trio : trios) {
        tridagon.cells |= trio.cells;
        missing += trio.missing;
        if (trio.rises == (rising == 1))
            tridagon.contrary = trio.cells;
    }
    tridagon.guardians =
        CandidateSet(tridagon.cells, DigitSet::all() - digits) & CandidateSet(board);
    if (rising % 2 == 1 && missing <= mostMissing && !tridagon.guardians.empty())
        found.push_back(tridagon);
}

void addTridagons(DigitSet digits, const Board& board, const Board& clues,
                  std::vector<Tridagon>& found)
{
    std::array<std::vector<Trio>, 9> trios;
    for (int box = 0; box < 9; ++box)
        trios[box] = triosOf(box, digits, clues, homesOf(board, digits));
    for (int first = 0; first < 9; ++first)
        for (int last = first / 3 * 3 + 3; last < 9; ++last) {
            const int across = last % 3 - first % 3;
            if (across <= 0)
                continue;
            for (const Trio& a : trios[first])
                for (const Trio& b : trios[first + across])
                    for (const Trio& c : trios[last - across])
                        for (const Trio& d : trios[last])
                            addIfOdd({a, b, c, d}, digits, board, found);
        }
}

/// Fewest guardians first.
std::vector<Tridagon> tridagonsOn(const Board& board)
{
    // With fewer clues every diagonal has the shape, and nothing follows from any.
    constexpr int fewestClues = 17;
    const Board clues(board.clues());
    std::vector<Tridagon> found;
    for (unsigned bits = 0; bits < 1U << Digit::count && board.clueCells().size() >= fewestClues;
         ++bits)
        if (const auto digits = DigitSet::fromBits(static_cast<std::uint16_t>(bits));
            digits.size() == 3)
            addTridagons(digits, board, clues, found);
    std::ranges::stable_sort(found, {}, [](const Tridagon& one) { return one.guardians.size(); });
    return found;
}

Step evidenceOf(const Tridagon& tridagon, const Board& board)
{
    Step step{.technique = Technique::Tridagon,
              .difficulty = exoticDifficulty,
              .marks = {{Role::Base, {}, tridagon.cells, tridagon.digits},
                        {Role::Cover, {}, tridagon.contrary, {}, 1}}};
    for (Cell cell : tridagon.cells)
        if (const DigitSet others = board.candidates(cell) - tridagon.digits; !others.empty())
            step.marks.push_back({Role::Extra, {}, {cell}, others, TridagonStage::Guardians});
    return step;
}

CandidateSet victimsOf(const Tridagon& tridagon)
{
    const CellSet guarded = tridagon.guardians.cells();
    const Digit digit = tridagon.guardians.first().digit;
    if (guarded.hasOne())
        return {guarded, tridagon.digits};
    return tridagon.guardians == CandidateSet(guarded, {digit})
               ? CandidateSet(commonPeers(guarded), {digit})
               : CandidateSet();
}

} // namespace

void findTridagons(const Board& board, StepSink& found)
{
    for (const Tridagon& tridagon : tridagonsOn(board)) {
        Step step = evidenceOf(tridagon, board);
        step.removed = candidatesIn(board, victimsOf(tridagon));
        if (!step.removed.empty() && found.add(std::move(step)) == Search::Stop)
            return;
    }
}

PatternLinks tridagonLinks(const Board& board)
{
    std::vector<Tridagon> tridagons = tridagonsOn(board);
    tridagons.resize(std::min(tridagons.size(), mostTridagonsLinked));
    PatternLinks links;
    for (const Tridagon& tridagon : tridagons)
        for (Cell cell : tridagon.guardians.cells())
            links.push_back({CandidateSet(tridagon.cells - cell, DigitSet::all() - tridagon.digits),
                             CandidateSet({cell}, tridagon.digits),
                             [tridagon](const Board& now) { return evidenceOf(tridagon, now); }});
    return links;
}

} // namespace crosshatch::internal
