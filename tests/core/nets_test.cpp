#include "core/rating/quick_singles.h"
#include "core/techniques/nets/forcing_nets.h"
#include "tests/checker/checker.h"
#include "tests/support/fixtures.h"
#include "tests/support/grids.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <set>

namespace crosshatch::internal {

class NetsTest : public QObject {
    Q_OBJECT

    static bool hasInner(const Step& net, Technique technique)
    {
        return std::ranges::count(net.branches.front().steps, technique, &Step::technique) > 0;
    }

    /// Cancels the search once it has asked for the ceiling a number of times.
    class ImpatientSink final : public StepSink {
    public:
        explicit ImpatientSink(int questions)
            : m_questions(questions)
        {
        }
        Search add(Step /*step*/) override
        {
            ++steps;
            return Search::Continue;
        }
        Difficulty ceiling() const override { return m_questions-- > 0 ? anyDifficulty : 0; }

        int steps = 0;

    private:
        mutable int m_questions;
    };

private slots:
    /// Solves by plain nets alone. The longest are taken, as they have the most to go wrong.
    void initTestCase()
    {
        m_start = Board(gridOf(sample::extreme));
        placeSinglesWithin(m_start, anyDifficulty);
        for (Board board = m_start; !board.isFull(); placeSinglesWithin(board, anyDifficulty)) {
            AllSteps nets;
            findForcingNets(board, nets);
            QVERIFY(!nets.found.empty());
            QVERIFY(std::ranges::is_sorted(nets.found, {}, &Step::difficulty));
            m_plain.emplace_back(board, nets.found.back());
            applyStep(nets.found.back(), board);
        }
    }

    void everyInnerStepHoldsAndIsNeeded()
    {
        for (const auto& [board, net] : m_plain) {
            QCOMPARE(flawIn(net, board).value_or(""), "");
            const std::vector<Step>& inner = net.branches.front().steps;
            for (std::ptrdiff_t index = 0; index < std::ssize(inner); ++index) {
                Step shorter = net;
                std::vector<Step>& steps = shorter.branches.front().steps;
                steps.erase(steps.begin() + index);
                QVERIFY(flawIn(shorter, board));
            }
        }
    }

    void nestedNetsHoldNetsOfTheirOwn()
    {
        AllSteps nets;
        findNestedNets(m_start, nets);
        QVERIFY(!nets.found.empty());
        for (const Step& net : nets.found) {
            QVERIFY(hasInner(net, Technique::ForcingNet));
            QCOMPARE_GT(net.difficulty, nestedNetDifficulty);
            QCOMPARE(flawIn(net, m_start).value_or(""), "");
        }
    }

    void intersectionsAndPairsInsideANetHoldToo()
    {
        std::mt19937 random(1);
        std::set<Technique> unseen{Technique::Pointing, Technique::Claiming, Technique::NakedPair,
                                   Technique::HiddenPair};
        for (int round = 0; round < 20; ++round) {
            Board board(GridPermutation(random)(gridOf(sample::extreme)));
            placeSinglesWithin(board, anyDifficulty);
            AllSteps nets;
            findNestedNets(board, nets);
            for (const Step& net : nets.found) {
                QCOMPARE(flawIn(net, board).value_or(""), "");
                std::erase_if(unseen, [&](Technique one) { return hasInner(net, one); });
            }
        }
        QCOMPARE_LT(unseen.size(), 3U);
    }

    void aSearchCanBeCancelledAtAnyPoint()
    {
        for (int questions = 0; questions < 12; ++questions) {
            ImpatientSink sink(questions);
            findNestedNets(m_start, sink);
            QCOMPARE(sink.steps, 0);
        }
    }

private:
    std::vector<std::pair<Board, Step>> m_plain;
    Board m_start;
};

CROSSHATCH_TEST_SUITE(NetsTest)

} // namespace crosshatch::internal

#include "nets_test.moc"
