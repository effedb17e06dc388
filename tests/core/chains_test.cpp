#include "core/board/candidate_set.h"
#include "core/exact/solver.h"
#include "core/rating/ladder.h"
#include "core/techniques/chains/chain_length.h"
#include "core/techniques/chains/packed_candidates.h"
#include "tests/checker/checker.h"
#include "tests/support/steps.h"
#include "tests/support/suite.h"

#include <algorithm>

namespace crosshatch::internal {

struct ChainSample {
    Technique technique;
    Board board;
    Grid solution;
    std::vector<Step> steps;
};

namespace {

constexpr std::array chainTechniques{Technique::Skyscraper,  Technique::TwoStringKite,
                                     Technique::TurbotFish,  Technique::EmptyRectangle,
                                     Technique::XChain,      Technique::XyChain,
                                     Technique::Aic,         Technique::AlsXz,
                                     Technique::AlsXyWing,   Technique::AlsChain,
                                     Technique::ForcingChain};

Board afterAllBelowTurbots(Board board)
{
    for (;;) {
        FirstStep first;
        for (const Rung& rung : ladder())
            if (!first.found && rung.least < entryOf(Technique::Skyscraper).least())
                rung.find(board, first);
        if (!first.found)
            return board;
        applyStep(*first.found, board);
    }
}

CandidateSet removedByAny(const std::vector<Step>& steps)
{
    CandidateSet removed;
    for (const Step& step : steps)
        for (Candidate victim : step.removed)
            removed.insert(victim);
    return removed;
}

/// Keeps whatever it is given, so that a finder that ignores the ceiling is caught.
class StepsUnderCeiling final : public StepSink {
public:
    explicit StepsUnderCeiling(Difficulty ceiling)
        : m_ceiling(ceiling)
    {
    }
    Search add(Step step) override { return all.add(std::move(step)); }
    Difficulty ceiling() const override { return m_ceiling; }

    AllSteps all;

private:
    Difficulty m_ceiling;
};

} // namespace

class ChainsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        std::mt19937 random(4);
        for (int boards = 0; boards < 40;) {
            const Grid puzzle = randomPuzzle(random);
            const Board board = afterAllBelowTurbots(Board(puzzle));
            if (board.isFull())
                continue;
            ++boards;
            for (Technique technique : chainTechniques)
                m_samples.push_back(
                    {technique, board, solveExactly(puzzle).solution, stepsOf(technique, board)});
        }
    }

    void everyStepFollowsAndSparesTheSolution()
    {
        for (const ChainSample& sample : m_samples)
            for (const Step& step : sample.steps) {
                QVERIFY(step.technique == sample.technique);
                QCOMPARE(flawIn(step, sample.board).value_or("").c_str(), "");
                for (Candidate victim : step.removed)
                    QVERIFY(sample.solution[victim.cell] != victim.digit);
            }
    }

    void everyTechniqueAndShapeOccurs()
    {
        for (Technique technique : chainTechniques)
            QVERIFY2(occurs(technique, [](const Step&) { return true; }),
                     techniqueId(technique).data());

        const auto isLoop = [](const Step& step) { return !step.links.back().strong; };
        QVERIFY(occurs(Technique::Aic, isLoop));
        QVERIFY(occurs(Technique::AlsXz, isLoop));
        QVERIFY(occurs(Technique::Aic, [](const Step& step) {
            return step.links.back().strong && step.links.back().to == step.links.front().from;
        }));
        QVERIFY(occurs(Technique::Aic,
                       [](const Step& step) { return step.links[1].to.cells.hasSeveral(); }));
        for (bool fromCell : {true, false})
            QVERIFY(occurs(Technique::ForcingChain, [fromCell](const Step& step) {
                return step.marks.front().houses.empty() == fromCell;
            }));
    }

    void chainsComeCheapestFirstAndEachAddsARemoval()
    {
        for (const ChainSample& sample : m_samples) {
            if (!isChainOrNet(sample.technique))
                continue;
            QVERIFY(std::ranges::is_sorted(sample.steps, {}, &Step::difficulty));
            CandidateSet removed;
            for (const Step& step : sample.steps) {
                QVERIFY(!removed.contains(removedByAny({step})));
                removed |= removedByAny({step});
            }
        }
    }

    void aCeilingLeavesExactlyTheStepsUnderIt()
    {
        for (const ChainSample& sample : m_samples) {
            if (!isChainOrNet(sample.technique) || sample.steps.empty())
                continue;
            const Difficulty ceiling = sample.steps[sample.steps.size() / 2].difficulty - 1;
            StepsUnderCeiling bounded(ceiling);
            std::ranges::find(ladder(), sample.technique, &Rung::technique)
                ->find(sample.board, bounded);
            std::vector<Step> expected = sample.steps;
            std::erase_if(expected, [&](const Step& step) { return step.difficulty > ceiling; });
            QVERIFY(bounded.all.found == expected);
        }
    }

    /// Turbots are found by trying every pair of links, which makes them a check on the search.
    void theSearchFindsEveryTurbotAtItsLeastDepth()
    {
        for (const ChainSample& sample : m_samples) {
            if (familyOf(sample.technique) != Family::ShortChain)
                continue;
            std::vector<Step> chains = stepsOf(
                sample.technique == Technique::EmptyRectangle ? Technique::Aic : Technique::XChain,
                sample.board);
            std::erase_if(chains, [](const Step& step) { return step.links.size() > 4; });
            QVERIFY(removedByAny(chains).contains(removedByAny(sample.steps)));
        }
    }

    void lengthPenaltyRisesAfterEachThreshold()
    {
        Difficulty penalty = 0;
        for (int threshold : {4, 6, 8, 12, 16, 24, 32, 48, 64, 96}) {
            QCOMPARE(lengthPenalty(threshold + 2), penalty);
            QCOMPARE(lengthPenalty(threshold + 3), ++penalty);
        }
    }

    void packedCandidatesKeepEachApart()
    {
        for (Candidate candidate : CandidateSet(Board()))
            QVERIFY(PackedCandidates(candidate).toVector() == std::vector{candidate});
    }

private:
    bool occurs(Technique technique, const std::function<bool(const Step&)>& matches) const
    {
        return std::ranges::any_of(m_samples, [&](const ChainSample& sample) {
            return sample.technique == technique && std::ranges::any_of(sample.steps, matches);
        });
    }

    std::vector<ChainSample> m_samples;
};

CROSSHATCH_TEST_SUITE(ChainsTest)

} // namespace crosshatch::internal

#include "chains_test.moc"
