#include "core/path/puzzle_outcome.h"
#include "core/rating/cheapest_first.h"
#include "core/rating/rating.h"
#include "core/se/se_finders.h"
#include "core/se/se_rating.h"
#include "tests/support/fixtures.h"
#include "tests/support/steps.h"
#include "tests/support/suite.h"

#include <QFile>

namespace crosshatch::internal {

class SeRatingTest : public QObject {
    Q_OBJECT

    struct Rated {
        Grid puzzle;
        Difficulty bySe = 0;
    };

    static std::vector<Rated> ratedIn(const QString& path)
    {
        std::vector<Rated> rows;
        for (const QByteArray& line : readFile(path).trimmed().split('\n'))
            rows.emplace_back() = {gridOf(line.left(Cell::count).toStdString()),
                                   qRound(10 * line.mid(Cell::count).toDouble())};
        return rows;
    }

private slots:
    void equalsSudokuExplainerAtEveryDifficulty()
    {
        const std::vector<Rated> rows = ratedIn(dataPath("se-ratings.tsv"));
        QCOMPARE_GE(rows.size(), 90U);
        for (const Rated& row : rows) {
            const Difficulty ours = seRating(Board(row.puzzle)).value();
            QVERIFY2(ours == row.bySe,
                     (row.puzzle.toSdm() + " is rated " + difficultyText(ours)).c_str());
        }
    }

    void agreesAsOftenAsTheManualSays()
    {
        const QString path = corpusPath("se_ratings.tsv");
        if (!QFile::exists(path))
            QSKIP("The corpus is absent.");
        int harder = 0;
        int equal = 0;
        int near = 0;
        for (const Rated& row : ratedIn(path)) {
            const int error = std::abs(seRating(Board(row.puzzle)).value() - row.bySe);
            if (row.bySe <= 40) {
                QVERIFY2(error == 0, row.puzzle.toSdm().c_str());
            } else if (row.bySe <= hardestBySeRules) {
                ++harder;
                equal += error == 0 ? 1 : 0;
                near += error <= 2 ? 1 : 0;
            }
        }
        QCOMPARE(harder, 1312);
        QCOMPARE_GE(100 * equal, 99 * harder);
        QCOMPARE_GE(1000 * near, 995 * harder);
    }

    void noFinderRemovesATrueDigit()
    {
        const std::array finders{findWholeUniqueLoop, findAlignedPairs,      findAlignedTriples,
                                 findBivalueCycles,   findAlternatingChains, findNishio,
                                 findMultipleChains,  findDynamicChains};
        std::array<int, finders.size()> removals{};
        std::mt19937 random(1);
        for (int round = 0; round < 60; ++round) {
            const Grid puzzle = randomPuzzle(random);
            const Board board = solveSinglesFirst(Board(puzzle), {.ceiling = 40}).board;
            const Grid solution = solveExactly(puzzle).solution;
            for (std::size_t index = 0; index < finders.size(); ++index) {
                EasiestRemovals all(hardestBySeRules);
                finders[index](board, all);
                for (Candidate victim : all.victims())
                    QVERIFY2(board.has(victim) && solution[victim.cell] != victim.digit,
                             puzzle.toSdm().c_str());
                removals[index] += all.victims().size();
            }
        }
        QVERIFY(std::ranges::min(removals) > 0);
    }

    // SE rates this 9.7.
    void estimatesWhatChainsCannotFinish()
    {
        const Grid puzzle = gridOf(
            "000030590010400000000007004000300650500080000007002000800090300002000080300060900");
        QCOMPARE_LE(std::abs(seRating(Board(puzzle)).value() - 97), 1);
    }

    void candidatesThatArePartOfThePuzzleCount()
    {
        const Grid puzzle = gridOf(sample::hard);
        const Board board(puzzle);
        Position sukaku;
        for (Cell cell : CellSet::all())
            sukaku.notes[cell] = puzzle[cell] ? DigitSet{*puzzle[cell]} : board.candidates(cell);
        QCOMPARE(seRating(puzzleBoard(sukaku)), seRating(board));
    }

    void aFullGridTakesNothing() { QCOMPARE(seRating(Board(gridOf(sample::easySolution))), 0); }

    void aCancelledRatingGivesNothing()
    {
        std::stop_source source;
        source.request_stop();
        QVERIFY(!seRating(Board(gridOf(sample::extreme)), source.get_token()));
    }
};

CROSSHATCH_TEST_SUITE(SeRatingTest)

} // namespace crosshatch::internal

#include "se_rating_test.moc"
