#include "core/board/lone_places.h"
#include "core/catalogue/catalogue.h"
#include "core/path/hints.h"
#include "core/rating/rating.h"
#include "tests/checker/aim_checker.h"
#include "tests/checker/path_checker.h"
#include "tests/support/fixtures.h"
#include "tests/support/grids.h"
#include "tests/support/steps.h"
#include "tests/support/suite.h"

#include <QFile>

#include <algorithm>

namespace crosshatch::internal {

class AimsTest : public QObject {
    Q_OBJECT

    static constexpr const char* fiveHardSteps =
        "000000030037060085000000000081009023000030060009050008000000010508390006760200000";

    static Grid randomPuzzleOf(Level level, std::mt19937& random)
    {
        while (true)
            if (const Grid puzzle = randomPuzzle(random);
                rate(puzzle, ceilingOf(level)).value_or(Rating{.level = Level::Extreme}).level
                == level)
                return puzzle;
    }

    static Walkthrough ask(const Board& board, const Question& question,
                           TechniqueSet allowed = TechniqueSet::all())
    {
        return walkThrough(board, {.techniques = allowed, .aim = question});
    }

    /// Tries every order of singles.
    static bool singlesSettleWithin(int count, const Question& question, const Board& board)
    {
        if (question.isSettledOn(board) || count == 0)
            return question.isSettledOn(board);
        for (Candidate single : singlesAmong(CandidateSet(board))) {
            Board next = board;
            next.place(single);
            if (singlesSettleWithin(count - 1, question, next))
                return true;
        }
        return false;
    }

private slots:
    void theFewestStepsAreFarFewerOnExpertPuzzles()
    {
        std::mt19937 random(1);
        int easiestSteps = 0;
        int fewestSteps = 0;
        for (int round = 0; round < 8; ++round) {
            const Board start(randomPuzzleOf(Level::Expert, random));
            const Walkthrough easiest = walkThrough(start);
            const Walkthrough fewest = walkThrough(start, {.aim = Fewest()});
            QCOMPARE(flawInFewest(fewest, easiest, start).value_or(""), "");
            QCOMPARE(fewest.ending, Ending::Solved);
            easiestSteps += stepsBeyondBasics(easiest.steps);
            fewestSteps += stepsBeyondBasics(fewest.steps);
        }
        QCOMPARE_LE(10 * fewestSteps, 6 * easiestSteps);
    }

    void theFewestStepsMatchPublishedSolutions()
    {
        const QString path = corpusPath("fewest_steps.tsv");
        if (!QFile::exists(path))
            QSKIP("The corpus is absent.");
        int steps = 0;
        for (const Grid& puzzle : readGrids(path)) {
            const Board start(puzzle);
            const Walkthrough fewest = walkThrough(start, {.aim = Fewest()});
            QCOMPARE(flawInFewest(fewest, walkThrough(start), start).value_or(""), "");
            steps += stepsBeyondBasics(fewest.steps);
        }
        QCOMPARE_LE(steps, 22);
    }

    void ofTheStepsThatFinishAPuzzleTheShortestIsTaken()
    {
        const Board start(gridOf(fiveHardSteps));
        const std::vector<Step> steps = walkThrough(start, {.aim = Fewest()}).steps;
        QCOMPARE(stepsBeyondBasics(steps), 1);
        const Step& taken = *std::ranges::find_if_not(steps, isBasic, &Step::technique);

        const Board stalled = boardAfter(allBasicSteps(start), start);
        int finishing = 0;
        for (const Step& other : availableSteps(stalled)) {
            const Board after = boardAfter({&other, 1}, stalled);
            if (other.links.empty() || !boardAfter(allBasicSteps(after), after).isFull())
                continue;
            ++finishing;
            QCOMPARE_LE(taken.links.size(), other.links.size());
        }
        QCOMPARE_GT(finishing, 1);
    }

    void theFewestStepsKeepToTheTechniquesAndUseNetsOnlyIfTheEasiestDo()
    {
        const Board start(gridOf(sample::extreme));
        QCOMPARE(flawInFewest(walkThrough(start, {.aim = Fewest()}), walkThrough(start), start)
                     .value_or(""),
                 "");

        TechniqueSet allowed = TechniqueSet::all();
        for (Technique technique : {Technique::Aic, Technique::AlsChain, Technique::ForcingChain})
            allowed.erase(technique);
        const Walkthrough fewest =
            walkThrough(Board(gridOf(fiveHardSteps)), {.techniques = allowed, .aim = Fewest()});
        QCOMPARE(fewest.ending, Ending::Solved);
        for (const Step& step : fewest.steps)
            QVERIFY(allowed.contains(step.technique));
    }

    void everyAimEndsAsTheVerdictSays()
    {
        for (const VerdictCase& known : verdictCases()) {
            const Board start(known.puzzle);
            QCOMPARE(walkThrough(start, {.aim = Fewest()}).ending, walkThrough(start).ending);
            if (start.isFull())
                continue;
            const Walkthrough answer = ask(start, {start.openCells().last()});
            QCOMPARE(answer.ending == Ending::Unsolvable, known.verdict == Verdict::None);
            QVERIFY(answer.ending == Ending::Answered
                    || (known.verdict != Verdict::Unique && answer.steps.empty()));
        }
    }

    void aCancelledSearchSaysSo()
    {
        std::stop_source source;
        const Walkthrough walk =
            walkThrough(Board(gridOf(fiveHardSteps)), {.aim = Fewest()}, source.get_token(),
                        [&source](std::span<const Step>) { source.request_stop(); });
        QCOMPARE(walk.ending, Ending::Cancelled);
        QVERIFY(std::ranges::all_of(walk.steps, isSingle, &Step::technique));
    }

    void anAnswerHoldsAndHasNoStepToSpare()
    {
        std::mt19937 random(2);
        for (int round = 0; round < roundsOf(30); ++round) {
            const Grid puzzle = round == 0 ? gridOf(sample::extreme) : randomPuzzle(random);
            const auto [board, questions] = randomQuestions(puzzle, random);
            for (const Question& question : questions)
                QCOMPARE(flawInAnswer(ask(board, question), question, board).value_or(""), "");
        }
    }

    void noFewerSinglesWouldDo()
    {
        constexpr int mostTried = 3;
        std::mt19937 random(3);
        int compared = 0;
        for (int round = 0; round < 2; ++round) {
            const Board board(randomPuzzleOf(Level::Easy, random));
            for (Cell cell : board.openCells()) {
                const auto count =
                    static_cast<int>(ask(board, {cell}, TechniqueSet::singles()).steps.size());
                QVERIFY(!singlesSettleWithin(std::min(count - 1, mostTried), {cell}, board));
                compared += count > 1 && count - 1 <= mostTried ? 1 : 0;
            }
        }
        QCOMPARE_GT(compared, 10);
    }

    void aTrueDigitIsPlacedAndAFalseOneRemoved()
    {
        const Board board(gridOf(sample::easy));
        const Grid solution = gridOf(sample::easySolution);
        for (Candidate candidate :
             CandidateSet(board) & CandidateSet(cellsOf(House::row(4)), DigitSet::all())) {
            const std::vector<Step> steps = ask(board, {candidate.cell, candidate.digit}).steps;
            const bool isTrue = solution[candidate.cell] == candidate.digit;
            QCOMPARE(steps.back().placed == candidate, isTrue);
            QVERIFY(!isTrue || steps == ask(board, {candidate.cell}).steps);
        }
    }

    void anEasyPuzzleGetsNoHardStepButAQuickContradiction()
    {
        const Board board(gridOf(
            "002900800000007000050300100006010000400003000020000568009000034060009000073005600"));
        for (Cell cell : board.openCells() & cellsOf(House::box(0)))
            QVERIFY(std::ranges::all_of(ask(board, {cell}).steps, isSingle, &Step::technique));

        const Question whyNot{Cell(0), Digit(0)};
        const std::vector<Step> steps = ask(board, whyNot).steps;
        QCOMPARE(steps.size(), 1U);
        const Branch& branch = steps.front().branches.at(0);
        QCOMPARE(branch.assumed, (Candidate{Cell(0), Digit(0)}));
        QCOMPARE_LT(branch.steps.size(), ask(board, whyNot, TechniqueSet::singles()).steps.size());
    }

    void anAnswerTakesHarderChainsWhereTheyAreMuchShorter()
    {
        const Walkthrough answer = ask(Board(gridOf(fiveHardSteps)), {Cell::at(4, 1)});
        QCOMPARE_LE(stepsBeyondBasics(answer.steps), 2);
        QCOMPARE_LE(answer.steps.size(), 6U);
    }

    void whatIsSettledAlreadyTakesNoStep()
    {
        const Board board(gridOf(sample::easy));
        const Cell open = board.openCells().first();
        for (const Question& question :
             {Question{board.clueCells().first()},
              Question{open, (DigitSet::all() - board.candidates(open)).first()}}) {
            const Walkthrough answer = ask(board, question);
            QCOMPARE(answer.ending, Ending::Answered);
            QVERIFY(answer.steps.empty());
        }
    }

    // With several solutions there is none to read, and an answer must hold in them all.
    void anAnswerNeedsNoSolution()
    {
        std::mt19937 random(4);
        int answered = 0;
        int open = 0;
        for (int round = 0; round < roundsOf(6); ++round) {
            Grid puzzle = randomPuzzle(random);
            puzzle.set(puzzle.filledCells().first(), std::nullopt);
            const Board board(puzzle);
            for (Cell cell : board.openCells() & cellsOf(House::row(4))) {
                const Walkthrough answer = ask(board, {cell});
                ++(answer.ending == Ending::Answered ? answered : open);
                QCOMPARE(answer.steps.empty(), answer.ending == Ending::Ambiguous);
                for (const Grid& solution : findSolutions(puzzle, 3))
                    QCOMPARE(flawInPath(answer.steps, board, solution).value_or(""), "");
            }
        }
        QVERIFY(answered > 0 && open > 0);
    }

    void anAnswerBeyondTheTechniquesIsStuck()
    {
        const Board start(gridOf(fiveHardSteps));
        const Cell hard = boardAfter(allBasicSteps(start), start).openCells().first();
        const Walkthrough answer = ask(start, {hard}, TechniqueSet::singles());
        QCOMPARE(answer.ending, Ending::Stuck);
        QVERIFY(answer.steps.empty());
    }
};

CROSSHATCH_TEST_SUITE(AimsTest)

} // namespace crosshatch::internal

#include "aims_test.moc"
