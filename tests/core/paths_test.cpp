#include "core/board/candidate_set.h"
#include "core/path/hints.h"
#include "core/path/joint_proof.h"
#include "core/path/plainest_form.h"
#include "core/rating/rating.h"
#include "tests/checker/path_checker.h"
#include "tests/support/fixtures.h"
#include "tests/support/grids.h"
#include "tests/support/steps.h"
#include "tests/support/suite.h"

#include <QFile>

#include <algorithm>

namespace crosshatch::internal {

class PathsTest : public QObject {
    Q_OBJECT

    static void checkPathOf(const Grid& puzzle, const WalkOptions& options = {})
    {
        const Board start(puzzle);
        const Walkthrough walk = walkThrough(start, options);
        QCOMPARE(walk.ending, Ending::Solved);
        QVERIFY(boardAfter(walk.steps, start).isFull());
        QCOMPARE(flawInPath(walk.steps, start, solveExactly(puzzle).solution).value_or(""), "");
        const Difficulty rating = rate(puzzle).value().difficulty;
        for (const Step& step : walk.steps)
            QVERIFY2(isSingle(step.technique) || step.difficulty <= rating, puzzle.toSdm().c_str());
    }

    static Position withOneNoteMissing(const Grid& puzzle, const Grid& solution, Cell cell)
    {
        Position position{puzzle};
        position.notes[cell] = DigitSet::all() - *solution[cell];
        return position;
    }

private slots:
    void randomPuzzlesAreExplainedWithinTheirRating()
    {
        std::mt19937 random(1);
        for (int round = 0; round < roundsOf(200); ++round)
            checkPathOf(randomPuzzle(random), {.order = static_cast<SinglesOrder>(round % 2)});
    }

    void netsAreUsedWhereNothingElseWill()
    {
        std::mt19937 random(2);
        for (int round = 0; round < roundsOf(4); ++round)
            checkPathOf(GridPermutation(random)(gridOf(sample::extreme)));
    }

    void someOfTheHardestKnownPuzzlesAreExplained()
    {
        const QString path = corpusPath("HardestDatabase110626.txt");
        if (!QFile::exists(path))
            QSKIP("The corpus is absent.");
        const std::vector<Grid> puzzles = readGrids(path);
        for (std::size_t index = 0; index < puzzles.size(); index += 100)
            checkPathOf(puzzles[index]);
    }

    // A removal can be kept only to earn a later step its discount, which the checker does not see.
    void hardlyAnyRemovalIsIdle()
    {
        std::mt19937 random(3);
        int removals = 0;
        int idle = 0;
        while (removals < 400) {
            const Board start(randomPuzzle(random));
            const Walkthrough walk = walkThrough(start);
            for (const Step& step : walk.steps)
                removals += step.placed ? 0 : 1;
            idle += idleRemovalsIn(walk.steps, start);
        }
        QCOMPARE_LE(idle, removals / 100);
    }

    void noProofIsGivenTwice()
    {
        // Left alone, these would give a forcing chain twice, and a chain of sets twice.
        for (const char* sdm :
             {"000620100100000000608003020009850030001000009003002450906200000800309000000070004",
              "61000003008900050000040002000001806017003000000000000500096000405000009000030500"
              "7"}) {
            checkPathOf(gridOf(sdm));
            Board board(gridOf(sdm));
            const std::vector<Step> steps = walkThrough(board).steps;
            // A chain may come again only if it could not yet remove as much the first time.
            for (auto step = steps.begin(); step != steps.end(); applyStep(*step++, board))
                for (auto later = step + 1; later != steps.end(); ++later)
                    if (const std::optional<Step> joint = jointProof(*step, *later))
                        QVERIFY(flawIn(*joint, board));
            QVERIFY(std::ranges::any_of(steps, [](const Step& step) {
                return step.technique == Technique::ForcingChain
                           ? step.removed.size() > 1
                           : !mergedMarks(step, Role::LockedSet).cells.empty()
                                 && step.removed.front().digit != step.removed.back().digit;
            }));
        }
    }

    void aPatternGoesByItsSimplestName()
    {
        std::vector<Grid> puzzles{gridOf("000000490050400086000000007001003005060090040700000600600"
                                         "000010003601000084030500"),
                                  gridOf("210000005073906000500000000000040000001003407005000100002"
                                         "730016000090703060000500")};
        std::mt19937 random(5);
        while (puzzles.size() < 300)
            puzzles.push_back(randomPuzzle(random));
        const auto removedBy = [](Technique technique, const Board& board) {
            CandidateSet removed;
            for (const Step& step : stepsOf(technique, board))
                removed |= CandidateSet(step.removed);
            return removed;
        };
        int fish = 0;
        for (const Grid& puzzle : puzzles) {
            Board board(puzzle);
            for (const Step& step : walkThrough(board).steps) {
                if (familyOf(step.technique) == Family::Fish) {
                    ++fish;
                    const Mark base = mergedMarks(step, Role::Base);
                    const CellSet cells = base.cells | mergedMarks(step, Role::Extra).cells;
                    const bool isSkyscraper = step.technique == Technique::FinnedFish
                                              && base.houses.size() == 2 && cells.size() == 4;
                    QVERIFY2(!isSkyscraper, puzzle.toSdm().c_str());
                    QVERIFY2(!(removedBy(Technique::Claiming, board)
                               | removedBy(Technique::Pointing, board))
                                  .contains(CandidateSet(step.removed)),
                             puzzle.toSdm().c_str());
                }
                applyStep(step, board);
            }
        }
        QCOMPARE_GT(fish, 10);

        const Board board = exampleOf(Technique::Skyscraper).board;
        const auto hasFishOfFourCells = [&board](TechniqueSet allowed) {
            return std::ranges::any_of(availableSteps(board, allowed), [](const Step& step) {
                return step.technique == Technique::FinnedFish
                       && (mergedMarks(step, Role::Base).cells
                           | mergedMarks(step, Role::Extra).cells)
                                  .size()
                              == 4;
            });
        };
        TechniqueSet fishAlone;
        fishAlone.insert(Technique::FinnedFish);
        QVERIFY(hasFishOfFourCells(fishAlone) && !hasFishOfFourCells(TechniqueSet::all()));

        // Without the simpler technique, the fish keeps its own name.
        TechniqueSet allowed = TechniqueSet::all();
        for (Technique technique : allTechniques)
            if (familyOf(technique) == Family::ShortChain)
                allowed.erase(technique);
        QCOMPARE_GT(std::ranges::count(walkThrough(Board(puzzles.front()), {allowed}).steps,
                                       Technique::FinnedFish, &Step::technique),
                    0);
    }

    void aDeathBlossomWithTwoPetalsIsAWing()
    {
        const Board board = exampleOf(Technique::DeathBlossom).board;
        int wings = 0;
        for (const Step& blossom : stepsOf(Technique::DeathBlossom, board)) {
            const Path forms = plainestForm({blossom, board}, board, TechniqueSet::all());
            if (mergedMarks(blossom, Role::Base).digits.size() > 2)
                continue;
            ++wings;
            QCOMPARE(forms.size(), 1U);
            QCOMPARE(flawIn(forms.front().step, board).value_or(""), "");
            QCOMPARE_LT(forms.front().step.difficulty, blossom.difficulty);
        }
        QCOMPARE_GT(wings, 0);
    }

    void onlyAllowedTechniquesAreUsed()
    {
        const Board start(gridOf(sample::extreme));
        TechniqueSet allowed = TechniqueSet::singles();
        const Walkthrough stuck = walkThrough(start, {allowed});
        QCOMPARE(stuck.ending, Ending::Stuck);
        QVERIFY(std::ranges::all_of(stuck.steps, isSingle, &Step::technique));

        allowed.insert(Technique::ForcingNet);
        const Walkthrough solved = walkThrough(start, {allowed});
        QCOMPARE(solved.ending, Ending::Solved);
        for (const Step& step : solved.steps)
            QVERIFY(allowed.contains(step.technique));
    }

    void awkwardGridsEndAsTheirVerdictSays()
    {
        for (const VerdictCase& known : verdictCases()) {
            const Board start(known.puzzle);
            const Walkthrough walk = walkThrough(start);
            QCOMPARE(walk.outcome.verdict, known.verdict);
            QCOMPARE(walk.ending == Ending::Solved, known.verdict == Verdict::Unique);
            if (walk.contradiction)
                QVERIFY(!flawIn(*walk.contradiction, boardAfter(walk.steps, start)));
        }
    }

    void noStepPrefersOneOfSeveralSolutions()
    {
        std::mt19937 random(4);
        for (int round = 0; round < roundsOf(40); ++round) {
            Grid puzzle = randomPuzzle(random);
            puzzle.set(puzzle.filledCells().first(), std::nullopt);
            const Board start(puzzle);
            const Walkthrough walk = walkThrough(start);
            QCOMPARE(walk.ending, Ending::Ambiguous);
            for (const Grid& solution : findSolutions(puzzle, 3))
                QCOMPARE(flawInPath(walk.steps, start, solution).value_or(""), "");
        }
    }

    void aNoteThatRulesOutTheTruthLeadsToAContradiction()
    {
        const Grid puzzle = gridOf(sample::hard);
        const Grid solution = solveExactly(puzzle).solution;
        for (Cell cell : Board(puzzle).openCells()) {
            Board board(withOneNoteMissing(puzzle, solution, cell));
            const Walkthrough walk = walkThrough(board);
            QCOMPARE(walk.ending, Ending::Unsolvable);
            for (const Step& step : walk.steps) {
                QCOMPARE(flawIn(step, board).value_or(""), "");
                applyStep(step, board);
            }
            QVERIFY(walk.contradiction && !flawIn(*walk.contradiction, board));
        }
    }

    void notesCanChooseAmongSolutions()
    {
        const Grid puzzle = gridOf(sample::ambiguous);
        const std::vector<Grid> both = findSolutions(puzzle, 2);
        const CellSet cells = CellSet::all();
        const Cell cell =
            *std::ranges::find_if(cells, [&](Cell one) { return both[0][one] != both[1][one]; });
        const Walkthrough walk = walkThrough(Board(withOneNoteMissing(puzzle, both[0], cell)));
        QCOMPARE(walk.ending, Ending::Solved);
        QVERIFY(walk.outcome.solution == both[1]);
    }

    void theListenerHearsTheOpeningSinglesFirstAndEveryStepOnce()
    {
        const Board start(gridOf(sample::hard));
        std::vector<Step> heard;
        std::vector<std::size_t> batches;
        const Walkthrough walk = walkThrough(start, {}, {}, [&](std::span<const Step> steps) {
            heard.insert(heard.end(), steps.begin(), steps.end());
            batches.push_back(steps.size());
        });
        QVERIFY(heard == walk.steps);
        QCOMPARE(batches.front(), walkThrough(start, {TechniqueSet::singles()}).steps.size());
    }

    void aWalkthroughCanBeCancelledAfterItsOpening()
    {
        std::stop_source source;
        const Walkthrough walk = walkThrough(Board(gridOf(sample::extreme)), {}, source.get_token(),
                                             [&](std::span<const Step>) { source.request_stop(); });
        QCOMPARE(walk.ending, Ending::Cancelled);
        QVERIFY(std::ranges::all_of(walk.steps, isSingle, &Step::technique));
    }

    void availableStepsAllHoldAndComeEasiestFirst()
    {
        for (std::string_view puzzle :
             {sample::easy, sample::hard, sample::extreme, sample::ambiguous, sample::unsolvable}) {
            const Board board(gridOf(puzzle));
            const std::vector<Step> steps = availableSteps(board);
            QVERIFY(!steps.empty());
            QVERIFY(std::ranges::is_sorted(steps, {}, &Step::difficulty));
            for (const Step& step : steps)
                QCOMPARE(flawIn(step, board).value_or(""), "");
        }
    }

    void droppingNeedlessChainsLosesNoRemoval()
    {
        const auto effectOf = [](const std::vector<Step>& steps) {
            CandidateSet removed;
            for (const Step& step : steps)
                removed |= step.placed ? conflictsOf(*step.placed) : CandidateSet(step.removed);
            return removed;
        };
        const std::vector<Step> all = availableSteps(Board(gridOf(sample::hard)));
        const std::vector<bool> needless = needlessChainsAmong(all);
        std::vector<Step> fewer;
        for (std::size_t index = 0; index < all.size(); ++index)
            if (!needless[index])
                fewer.push_back(all[index]);
        QCOMPARE_LT(fewer.size(), all.size());
        QVERIFY(effectOf(fewer).contains(effectOf(all)));
    }
};

CROSSHATCH_TEST_SUITE(PathsTest)

} // namespace crosshatch::internal

#include "paths_test.moc"
