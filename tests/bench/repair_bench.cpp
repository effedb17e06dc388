// repair_bench [COUNT [FILE]]
//
// Mistypes COUNT puzzles in each way, and shows how often the search lists the true repair and how
// high it ranks it. The puzzles come from FILE, or are generated: in turn with no clue to spare,
// symmetric, and with spare clues. Slips that leave exactly one solution cannot be noticed, and are
// drawn again. Every run makes the same slips.

#include "core/generate/draft.h"
#include "core/repair/diagnosis.h"
#include "tests/support/grids.h"
#include "tests/support/typist.h"

#include <algorithm>
#include <cstdio>
#include <ctime>

using namespace crosshatch::internal;

namespace {

struct Trial {
    const char* name;
    Slip slip;
    bool (*admits)(const Grid& entry) = [](const Grid&) { return true; };
};

bool hasHiddenTypo(const Grid& entry)
{
    return entry.clashes().empty() && solveExactly(entry).verdict == Verdict::None;
}

const std::array<Trial, 9> trials{{
    {"wrong digit, no clash or solution", Slip::WrongDigit, hasHiddenTypo},
    {"wrong digit, clashing", Slip::WrongDigit,
     [](const Grid& entry) { return !entry.clashes().empty(); }},
    {"wrong digit, several solutions", Slip::WrongDigit,
     [](const Grid& entry) { return solveExactly(entry).verdict == Verdict::Multiple; }},
    {"extra clue", Slip::ExtraClue},
    {"clue left out", Slip::MissingClue},
    {"clue one cell off", Slip::MisplacedClue},
    {"neighbours swapped", Slip::SwappedClues},
    {"blank missed", Slip::MissedBlank},
    {"blank doubled", Slip::DoubledBlank},
}};

std::vector<Grid> generatedPuzzles(int count)
{
    Random random(1);
    std::vector<Grid> puzzles;
    for (int index = 0; index < count; ++index) {
        Draft draft(index % 3 == 1 ? Symmetry::Rotate180 : Symmetry::None, random);
        for (int spare = index % 3 == 2 ? 1 + random.below(8) : 0; spare > 0; --spare)
            draft.reveal(random.memberOf(CellSet::all() - draft.puzzle().filledCells()));
        puzzles.push_back(draft.puzzle());
    }
    return puzzles;
}

struct Tally {
    int listed = 0;
    int first = 0;
    int inFirstThree = 0;
    int cellsInFirstThree = 0;
    std::vector<double> milliseconds;

    void add(const Grid& puzzle, const Grid& entry)
    {
        const std::clock_t start = std::clock();
        const std::vector<Repair> repairs = diagnose(entry)->repairs;
        milliseconds.push_back(static_cast<double>(std::clock() - start) * 1e3 / CLOCKS_PER_SEC);

        const auto rank = std::ranges::find(repairs, puzzle, &Repair::mended) - repairs.begin();
        const auto cellRank = std::ranges::find(repairs, differingCells(entry, puzzle),
                                                [&](const Repair& repair) {
                                                    return differingCells(entry, repair.mended);
                                                })
                              - repairs.begin();
        if (rank == std::ssize(repairs))
            return;
        ++listed;
        first += rank == 0;
        inFirstThree += rank < 3;
        cellsInFirstThree += cellRank < 3;
    }
};

void runTrial(const Trial& trial, const std::vector<Grid>& puzzles, int count)
{
    constexpr int drawsForEachPuzzle = 200;
    Random random(2);
    Tally tally;
    for (int index = 0; index < count; ++index) {
        const Grid& puzzle = puzzles[index % puzzles.size()];
        for (int draw = 0; draw < drawsForEachPuzzle; ++draw) {
            const std::optional<Grid> entry = mistype(puzzle, trial.slip, random);
            if (entry && trial.admits(*entry) && solveExactly(*entry).verdict != Verdict::Unique) {
                tally.add(puzzle, *entry);
                break;
            }
        }
    }
    std::vector<double>& times = tally.milliseconds;
    if (times.empty())
        return;
    std::ranges::sort(times);
    const double percent = 100.0 / static_cast<double>(times.size());
    std::printf("%-34s %6zu %6.1f%% %6.1f%% %6.1f%% %9.1f%% %9.1f %8.1f\n", trial.name,
                times.size(), tally.listed * percent, tally.first * percent,
                tally.inFirstThree * percent, tally.cellsInFirstThree * percent,
                times[times.size() / 2], times.back());
}

} // namespace

int main(int argc, char** argv)
{
    const int count = argc > 1 ? QByteArray(argv[1]).toInt() : 1200;
    const std::vector<Grid> puzzles = argc > 2 ? readGrids(argv[2]) : generatedPuzzles(count);
    if (count <= 0 || puzzles.empty()) {
        std::fputs("Usage: repair_bench [COUNT [FILE]]\n", stderr);
        return 2;
    }
    std::printf("%-34s %6s %7s %7s %7s %10s %9s %8s\n", "slip", "cases", "listed", "first", "top 3",
                "cell top 3", "median ms", "worst ms");
    for (const Trial& trial : trials)
        runTrial(trial, puzzles, count);
}
