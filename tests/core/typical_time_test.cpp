#include "core/generate/generator.h"
#include "core/rating/typical_time.h"
#include "tests/support/fixtures.h"
#include "tests/support/grids.h"
#include "tests/support/suite.h"

namespace crosshatch::internal {

class TypicalTimeTest : public QObject {
    Q_OBJECT

    static int secondsOf(const Grid& puzzle) { return typicalSeconds(Board(puzzle)).value(); }

    /// No clues. A cell that `puzzle` leaves open has a second candidate, which `puzzle` rules out.
    static Position sukakuOf(const Grid& puzzle, const Grid& solution, const Grid& decoys)
    {
        Position sukaku;
        for (Cell cell : CellSet::all())
            sukaku.notes[cell] = {*solution[cell], *(puzzle[cell] ? solution : decoys)[cell]};
        return sukaku;
    }

private slots:
    void equivalentPuzzlesTakeExactlyAsLong()
    {
        std::vector<Grid> puzzles = readGrids(dataPath("pinned.tsv"));
        generatePuzzles({.count = 20}, [&](const Grid& puzzle) { puzzles.push_back(puzzle); });
        // Its rating depends on the arrangement.
        puzzles.insert(puzzles.end(), 4,
                       gridOf("00030840107000000000060050000000702003800000040050000010700090000200"
                              "0104009020030"));
        // It is so regular that its open cells cannot be told apart.
        puzzles.push_back(gridOf(
            "000456789000789123000123456234567891567891234891234567345678912678912345912345678"));
        std::mt19937 random(26);
        for (const Grid& puzzle : puzzles) {
            const int seconds = secondsOf(puzzle);
            for (int round = 0; round < 2; ++round)
                QVERIFY2(secondsOf(GridPermutation(random)(puzzle)) == seconds,
                         puzzle.toSdm().c_str());
        }
    }

    void candidatesThatArePartOfThePuzzleCount()
    {
        const Grid puzzle = gridOf(sample::easy);
        const Grid solution = gridOf(sample::easySolution);
        Grid decoys;
        for (Cell cell : Board(puzzle).openCells())
            decoys.set(cell, (DigitSet::all() - Board(puzzle).candidates(cell)).first());
        const std::optional<int> seconds =
            typicalSeconds(Board(sukakuOf(puzzle, solution, decoys)));
        QVERIFY(seconds > 60);
        std::mt19937 random(26);
        for (int round = 0; round < 5; ++round) {
            const GridPermutation shuffle(random);
            const Position other = sukakuOf(shuffle(puzzle), shuffle(solution), shuffle(decoys));
            QCOMPARE(typicalSeconds(Board(other)), seconds);
        }
    }

    // A change to the imaginary players changes these, and then needs a new fit by `time_bench`.
    void theTimesAreThoseOfTheFit()
    {
        QCOMPARE(secondsOf(gridOf(sample::easy)), 185);
        QCOMPARE(secondsOf(gridOf(sample::hard)), 611);
        QCOMPARE(secondsOf(gridOf(sample::extreme)), 3438);
    }

    void aNearlyFullGridTakesSeconds()
    {
        Grid grid = gridOf(sample::easySolution);
        QCOMPARE(secondsOf(grid), 0);
        for (int before = 0, row = 0; row < 9; ++row) {
            grid.setValue(Cell::at(row, row), 0);
            const int seconds = secondsOf(grid);
            QVERIFY(seconds > before && seconds < 60);
            before = seconds;
        }
    }

    void aFaultyPuzzleOrACancelledSearchHasNoTime()
    {
        QVERIFY(!typicalSeconds(Board(gridOf(sample::ambiguous))));
        QVERIFY(!typicalSeconds(Board(gridOf(sample::unsolvable))));
        std::stop_source cancelled;
        cancelled.request_stop();
        QVERIFY(!typicalSeconds(Board(gridOf(sample::extreme)), cancelled.get_token()));
    }

    void generatedPuzzlesTakeTheMinutesAskedFor()
    {
        for (Recipe recipe : {Recipe(), Recipe::gentle(), Recipe{Level::Easy},
                              Recipe{Level::Medium}, Recipe{Level::Hard}}) {
            const MinuteRange range = recipe.possibleMinutes();
            for (int minutes : {range.least, range.most}) {
                recipe.minutes = minutes;
                const Grid puzzle = generatePuzzle(recipe, 1).value();
                const Rating rating = rate(puzzle).value();
                QCOMPARE(wholeMinutes(secondsOf(puzzle)), minutes);
                QVERIFY(recipe.accepts(rating));
                QVERIFY(recipe.level || isToldToTheMinute(minutes, rating.level));
            }
            recipe.minutes = range.most + 1;
            QVERIFY(!recipe.isPossible());
        }
        QVERIFY(!(Recipe{.level = Level::Extreme, .minutes = 10}).isPossible());
    }
};

CROSSHATCH_TEST_SUITE(TypicalTimeTest)

} // namespace crosshatch::internal

#include "typical_time_test.moc"
