#include "core/rating/search_effort.h"

#include "core/board/lone_places.h"
#include "core/board/random.h"

#include <algorithm>
#include <span>

// Imaginary players fill the board. Each takes a single at random, and the plainer a single is, the
// likelier. Chance must not depend on where a cell lies or what a digit is called, so a cell is
// drawn by its fingerprint, which no rearrangement changes.

namespace crosshatch::internal {
namespace {

constexpr int playerCount = 16;

using Fingerprints = Table<Cell, std::uint64_t>;

/// For each cell, a hash of its candidates and its surroundings. Each round looks further out.
Fingerprints fingerprintsOf(const Board& puzzle, const Grid& solution)
{
    Fingerprints cells;
    for (Cell cell : CellSet::all())
        cells[cell] = Random::mixed(1 + puzzle.candidates(cell).size());
    for (int round = 0; round < 2; ++round) {
        Table<House, std::uint64_t> houses;
        Table<Digit, std::uint64_t> digits;
        for (Cell cell : CellSet::all()) {
            digits[*solution[cell]] += cells[cell];
            for (House house : housesOf(cell))
                houses[house] += cells[cell];
        }
        for (Cell cell : CellSet::all()) {
            std::uint64_t sum = cells[cell] + 3 * digits[*solution[cell]];
            for (House house : housesOf(cell))
                sum += Random::mixed(houses[house]);
            cells[cell] = Random::mixed(sum);
        }
    }
    return cells;
}

/// The cells that can be filled in one way. Each has `weight` tickets in the draw.
struct Offer {
    Offer(CellSet offered, int weight)
        : cells(offered)
        , tickets(weight * offered.size())
    {
    }

    CellSet cells;
    int tickets;
};

constexpr int boxSingleWeight = 20;
/// Stands for all that is not a single, so that the search for a hard step has an end.
constexpr int otherStepsWeight = 3;

/// With this much on offer the order hardly matters, so a whole kind is filled in at once.
constexpr int plenty = 80;

/// Each single comes under the plainest way of seeing it.
std::array<Offer, 5> singlesOnOffer(const CandidateSet& left, DigitSet justPlaced)
{
    CellSet sameDigit;
    CellSet inBoxes;
    CellSet hidden;
    Tally<CellSet> candidates;
    for (Digit digit : DigitSet::all()) {
        const CellSet places = left.places(digit);
        if (places.empty())
            continue;
        const LonePlaces lone(places);
        inBoxes |= lone.inBoxes();
        hidden |= lone.inHouses();
        if (justPlaced.contains(digit))
            sameDigit |= lone.inBoxes();
        candidates = candidates + Tally<CellSet>{places};
    }
    const CellSet lastInHouse = LonePlaces(candidates.once).inHouses();
    return {{{lastInHouse, 60},
             {sameDigit - lastInHouse, 40},
             {inBoxes - sameDigit - lastInHouse, boxSingleWeight},
             {hidden - inBoxes - lastInHouse, 6},
             {candidates.lone() - hidden, 1}}};
}

CellSet drawKind(std::span<const Offer> offers, int ticket)
{
    while (ticket >= offers.front().tickets) {
        ticket -= offers.front().tickets;
        offers = offers.subspan(1);
    }
    return offers.front().cells;
}

/// Those of `cells` for which `measure` is least.
template <typename Measure>
CellSet cellsWithLeast(CellSet cells, Measure measure)
{
    CellSet chosen;
    std::uint64_t least = UINT64_MAX;
    for (Cell cell : cells) {
        const std::uint64_t value = measure(cell);
        if (value < least)
            chosen = {};
        if (value <= least)
            chosen.insert(cell);
        least = std::min(least, value);
    }
    return chosen;
}

double effortOfOnePlayer(const Board& puzzle, const Grid& solution,
                         const Fingerprints& fingerprints, Random random)
{
    double effort = 0;
    // Far quicker to keep up than a Board.
    CandidateSet left(puzzle);
    CellSet open = puzzle.openCells();
    for (DigitSet justPlaced; !open.empty();) {
        const std::array offers = singlesOnOffer(left, justPlaced);
        int total = 0;
        for (const Offer& offer : offers)
            total += offer.tickets;
        // Without singles, some harder step settles a cell that has few candidates.
        CellSet choice =
            total > 0 ? drawKind(offers, random.below(total))
                      : cellsWithLeast(open, [&](Cell cell) { return left.digitsAt(cell).size(); });
        // Cells that nothing tells apart are filled together.
        const std::uint64_t shuffler = 2 * static_cast<std::uint64_t>(random.below(1 << 30)) + 1;
        if (total < plenty)
            choice =
                cellsWithLeast(choice, [&](Cell cell) { return fingerprints[cell] * shuffler; });
        // Each placement leaves one cell fewer to look through.
        const int count = choice.size();
        effort += count * (open.size() - (count - 1) / 2.0) * boxSingleWeight
                  / (total + otherStepsWeight);
        open -= choice;
        left -= CandidateSet(choice, DigitSet::all());
        justPlaced = {};
        for (Cell cell : choice) {
            left.places(*solution[cell]) -= peersOf(cell);
            justPlaced.insert(*solution[cell]);
        }
    }
    return effort;
}

} // namespace

double searchEffort(const Board& puzzle, const Grid& solution)
{
    const Fingerprints fingerprints = fingerprintsOf(puzzle, solution);
    double sum = 0;
    for (int player = 0; player < playerCount; ++player)
        sum += effortOfOnePlayer(puzzle, solution, fingerprints, Random(player));
    return sum / playerCount;
}

} // namespace crosshatch::internal
