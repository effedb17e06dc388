#include "core/answer/pattern_check.h"
#include "core/answer/removal_check.h"
#include "core/drill/drill.h"
#include "core/exact/solver.h"
#include "core/rating/ladder.h"
#include "core/techniques/pattern.h"
#include "tests/checker/checker.h"
#include "tests/checker/fault_checker.h"
#include "tests/core/guessed_answers.h"
#include "tests/support/answers.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <map>

namespace crosshatch::internal {

struct Instance {
    const Lesson* lesson;
    Board board;
    Step step;

    Answer answer() const { return answerOf(step, board); }
    Judgement check(const Answer& given) const { return checkPattern(*lesson, board, given); }
    QByteArray name() const
    {
        return (std::string(lesson->id()) + ' ' + board.grid().toSdm()).c_str();
    }
};

namespace {

using FaultKind = Fault::Kind;

/// CROSSHATCH_ROUNDS makes for a longer run.
int roundsOfDrills()
{
    return std::max(2, qEnvironmentVariableIntValue("CROSSHATCH_ROUNDS"));
}

void addListed(const Lesson& lesson, const Board& board, std::vector<Instance>& instances)
{
    StepsWithin steps(0, entryOf(lesson.technique).most);
    for (const RatedFinder& finder : entryOf(lesson.technique).finders)
        finder.find(board, steps);
    for (const Step& step : steps.found)
        instances.push_back({&lessonOn(step.technique, step.difficulty), board, step});
}

QByteArray wordsFor(CellSet cells)
{
    QByteArray words;
    for (Cell cell : cells)
        words += 'r' + QByteArray::number(cell.row() + 1) + 'c'
                 + QByteArray::number(cell.column() + 1) + ' ';
    return words;
}

/// Enough to find the case again.
QByteArray wordsFor(const Fault& fault, const DrillAttempt& attempt)
{
    return QByteArray("kind ") + QByteArray::number(int(fault.kind)) + " in "
           + std::string(attempt.lesson.id()).c_str() + " about "
           + wordsFor(fault.cells | fault.culprits) + "with marks in "
           + wordsFor(attempt.answer.markedCells()) + "of " + attempt.board.grid().toSdm().c_str();
}

} // namespace

class AnswerCheckTest : public QObject {
    Q_OBJECT

    /// Every instance of each lesson's technique on its own drills.
    std::vector<Instance> m_instances;
    Random m_random{7};
    /// Each drill with its own step.
    std::vector<Instance> m_drills;
    /// How often each kind of fault was told and checked.
    std::map<FaultKind, int> m_told;

    void expectTruth(const Fault& fault, const DrillAttempt& attempt)
    {
        ++m_told[fault.kind];
        QVERIFY2(tellsTheTruth(fault, attempt), wordsFor(fault, attempt));
    }

    void expectSoundOrToldTheTruth(const Instance& instance, const Answer& answer)
    {
        const Judgement judgement = instance.check(answer);
        QCOMPARE(judgement.readings.empty(), judgement.fault.has_value());
        for (const Step& reading : judgement.readings) {
            const Flaw flaw = flawIn(reading, instance.board);
            QVERIFY2(!flaw, instance.name() + ' ' + flaw.value_or("").c_str());
        }
        if (judgement.fault)
            expectTruth(*judgement.fault, {*instance.lesson, instance.board, answer});
    }

    /// Spoils each instance that `spoil` applies to, and expects the fault that it returns.
    template <typename Spoil>
    void expectFaults(const Spoil& spoil)
    {
        int tried = 0;
        for (const Instance& instance : m_instances) {
            Answer answer = instance.answer();
            const std::optional<Fault> expected = spoil(instance, answer);
            if (!expected)
                continue;
            const std::optional<Fault> fault = instance.check(answer).fault;
            QVERIFY2(fault && fault->kind == expected->kind, instance.name());
            QVERIFY2(fault->culprits.contains(expected->culprits), instance.name());
            QVERIFY2(!expected->link || fault->link == expected->link, instance.name());
            ++tried;
        }
        QVERIFY(tried > 0);
    }

private slots:
    void initTestCase()
    {
        for (const Lesson& lesson : lessons())
            for (int round = 0; lesson.hasDrill() && round < roundsOfDrills(); ++round) {
                const Example drill = drillFor(lesson, m_random);
                m_drills.push_back({&lesson, drill.board, drill.step});
                addListed(lesson, drill.board, m_instances);
            }
    }

    void everyListedInstanceIsAcceptedWithItsRemovals()
    {
        // The drills of other lessons have the unusual instances.
        std::vector<Instance> instances = m_instances;
        for (int round = 0; round < roundsOfDrills(); ++round)
            for (Technique source : {Technique::XWing, Technique::BugPlusOne}) {
                const Board board = drillFor(lessonOn(source), m_random).board;
                for (const Lesson& lesson : lessons())
                    if (lesson.hasDrill())
                        addListed(lesson, board, instances);
            }
        for (const Instance& instance : instances) {
            const Judgement judgement = instance.check(instance.answer());
            QVERIFY2(!judgement.fault, instance.name());
            QVERIFY2(instance.step.placed
                         || !checkRemovals(judgement.readings, CandidateSet(instance.step.removed)),
                     instance.name());
        }
        qInfo("%zu instances", instances.size());
    }

    void aSlipIsEitherStillSoundOrToldATrueFault()
    {
        for (const Instance& instance : m_instances)
            for (int round = 0; round < roundsOf(isChainOrNet(instance.step.technique) ? 3 : 12);
                 ++round)
                expectSoundOrToldTheTruth(instance, withSlip(instance.answer(), *instance.lesson,
                                                             instance.board, m_random));
    }

    void aGuessIsEitherSoundOrToldATrueFault()
    {
        for (const Instance& drill : m_drills) {
            expectSoundOrToldTheTruth(drill, {});
            for (int round = 0; round < roundsOf(1000); ++round)
                expectSoundOrToldTheTruth(drill,
                                          guessedAnswer(*drill.lesson, drill.board, m_random));
        }
    }

    void anotherLessonsPatternIsEitherSoundOrToldATrueFault()
    {
        for (const Instance& drill : m_drills) {
            std::vector<Instance> others;
            for (const Lesson& lesson : lessons())
                if (lesson.marking == drill.lesson->marking && &lesson != drill.lesson)
                    addListed(lesson, drill.board, others);
            for (const Instance& other : others)
                expectSoundOrToldTheTruth(drill, other.answer());
        }
    }

    void anyRemovalIsEitherAcceptedOrToldATrueFault()
    {
        // The same marks can be a finned fish in several ways, which clear different lines.
        std::vector<Instance> drills = m_drills;
        const Lesson& finnedFish = lessonOn(Technique::FinnedFish);
        for (int round = 0; round < roundsOf(30); ++round)
            addListed(finnedFish, drillFor(finnedFish, m_random).board, drills);
        for (const Instance& drill : drills) {
            if (drill.step.placed)
                continue;
            DrillAttempt attempt{*drill.lesson, drill.board, drill.answer(),
                                 drill.check(drill.answer()).readings};
            expectTruth(checkRemovals(attempt.readings, {}).value(), attempt);
            for (Candidate candidate : CandidateSet(drill.board)) {
                attempt.removals = {{candidate.cell}, {candidate.digit}};
                if (const std::optional<Fault> fault =
                        checkRemovals(attempt.readings, attempt.removals))
                    expectTruth(*fault, attempt);
            }
        }
    }

    void everyKindOfFaultWasTold()
    {
        int faults = 0;
        // The later kinds are for the user's own reasoning, and review_test tells those.
        constexpr int drillKindCount = static_cast<int>(FaultKind::NoPattern);
        for (int kind = 0; kind < drillKindCount; ++kind) {
            QVERIFY2(m_told.contains(FaultKind(kind)), "kind " + QByteArray::number(kind));
            faults += m_told[FaultKind(kind)];
        }
        qInfo("%d faults of %d kinds", faults, drillKindCount);
    }

    void anXyzPivotThatLacksTheSharedDigitIsToldSo()
    {
        const Cell pivot = Cell::at(0, 0);
        const Cell inBox = Cell::at(1, 1);
        const Cell inRow = Cell::at(0, 5);
        const Digit shared(2);
        Position position;
        position.notes[pivot] = {Digit(0), Digit(1), Digit(3)};
        position.notes[inBox] = {Digit(0), shared};
        position.notes[inRow] = {Digit(1), shared};
        const Judgement judgement = checkPattern(lessonOn(Technique::XyzWing), Board(position),
                                                 {.cells = {pivot, inBox, inRow}});
        QVERIFY(judgement.fault == Fault({FaultKind::MissingCandidate, {pivot}, {shared}}));
    }

    void aPlaceLeftOutIsNamed()
    {
        expectFaults([](const Instance& instance, Answer& answer) -> std::optional<Fault> {
            const CellSet cells = answer.markedCells();
            if (familyOf(instance.step.technique) != Family::Intersection || cells.size() != 3)
                return std::nullopt;
            answer.candidates -= CandidateSet({cells.last()}, DigitSet::all());
            return Fault{.kind = FaultKind::ThirdPlace, .culprits = {cells.last()}};
        });
    }

    void aMissingCornerIsNamedAsAPlaceOfItsLine()
    {
        for (const Instance& instance : m_instances) {
            if (instance.step.technique != Technique::XWing)
                continue;
            Answer answer = instance.answer();
            const Candidate corner = answer.candidates.first();
            answer.candidates.erase(corner);
            QVERIFY(instance.check(answer).fault.value().culprits == CellSet{corner.cell});
        }
    }

    void aSecondDigitIsRefusedInAPatternOfOne()
    {
        expectFaults([](const Instance& instance, Answer& answer) -> std::optional<Fault> {
            if (instance.lesson->chapter != Chapter::OneDigit)
                return std::nullopt;
            answer.candidates |= CandidateSet({answer.markedCells().first()}, DigitSet::all())
                                 & CandidateSet(instance.board);
            return Fault{FaultKind::SeveralDigits};
        });
    }

    void aCellWithAForeignDigitSpoilsANakedSubset()
    {
        expectFaults([](const Instance& instance, Answer& answer) -> std::optional<Fault> {
            if (familyOf(instance.step.technique) != Family::Subset || answer.cells.empty())
                return std::nullopt;
            const CellSet kept = answer.cells - answer.cells.first();
            for (Cell cell : cellsOf(commonHouses(answer.cells)) - answer.cells)
                if (digitsIn(instance.board, kept | cell).size() > instance.lesson->size) {
                    answer.cells = kept | cell;
                    return Fault{FaultKind::CandidatesOfCells};
                }
            return std::nullopt;
        });
    }

    void aFarCellSpoilsASet()
    {
        expectFaults([](const Instance& instance, Answer& answer) -> std::optional<Fault> {
            if (answer.sets.empty())
                return std::nullopt;
            const Cell member = answer.sets.back().first();
            answer.sets.back().insert(
                (instance.board.openCells() - peersOf(member) - member).first());
            return Fault{FaultKind::NotInOneHouse};
        });
    }

    void theWeakLinkToAFarCandidateIsTheOneThatFails()
    {
        expectFaults([](const Instance& instance, Answer& answer) -> std::optional<Fault> {
            if (instance.lesson->marking != Marking::Chain)
                return std::nullopt;
            Strand& strand = answer.strands.front();
            const Cell from = strand[1].cells.first();
            const CellSet far =
                instance.board.placesFor(strand[1].digit) - peersOf(from) - strand[1].cells;
            if (far.empty())
                return std::nullopt;
            strand[2] = {{far.first()}, strand[1].digit};
            return Fault{.kind = FaultKind::Unseen, .link = Link{strand[1], strand[2], false}};
        });
    }

    void aStrongLinkThroughThreePlacesNamesTheThird()
    {
        expectFaults([](const Instance& instance, Answer& answer) -> std::optional<Fault> {
            if (instance.step.technique != Technique::Aic)
                return std::nullopt;
            Strand& strand = answer.strands.front();
            const Cell start = strand[0].cells.first();
            const Digit digit = strand[0].digit;
            const CellSet others = instance.board.placesFor(digit, House::row(start.row())) - start;
            if (others.size() != 2 || others.first().box() == start.box())
                return std::nullopt;
            strand[0].cells = {start};
            strand[1] = {{others.first()}, digit};
            return Fault{.kind = FaultKind::ThirdPlace,
                         .culprits = {others.last()},
                         .link = Link{strand[0], strand[1], true}};
        });
    }

    void aCaseLeftOutIsNamed()
    {
        expectFaults([](const Instance& instance, Answer& answer) -> std::optional<Fault> {
            if (instance.lesson->marking != Marking::Cases)
                return std::nullopt;
            const Mark choices = mergedMarks(instance.step, Role::Base);
            if (!choices.cells.hasOne())
                return std::nullopt;
            answer.strands.pop_back();
            return Fault{.kind = FaultKind::OtherCandidate, .culprits = choices.cells};
        });
    }

    void aTrueCandidateIsNeverAcceptedAsARemovalAndAMissingOneIsCounted()
    {
        for (const Instance& instance : m_instances) {
            if (instance.step.placed)
                continue;
            const std::vector<Step> readings = instance.check(instance.answer()).readings;
            const Cell cell = m_random.memberOf(instance.board.openCells());
            CandidateSet removals(instance.step.removed);
            removals.insert({cell, *solveExactly(instance.board.clues()).solution[cell]});
            const Fault fault = checkRemovals(readings, removals).value();
            QVERIFY2((fault.cells | fault.culprits).contains(cell), instance.name());
            expectTruth(fault,
                        {*instance.lesson, instance.board, instance.answer(), readings, removals});

            removals = CandidateSet(readings.front().removed);
            removals.erase(removals.first());
            if (readings.size() == 1 && !removals.empty())
                QVERIFY(checkRemovals(readings, removals)
                        == Fault({.kind = FaultKind::MoreToRemove, .wanted = 1}));
        }
    }

    void aChainIsAcceptedFromEitherEnd()
    {
        for (const Instance& instance : m_instances) {
            Answer answer = instance.answer();
            std::ranges::reverse(answer.sets);
            if (instance.lesson->marking == Marking::Chain)
                std::ranges::reverse(answer.strands.front());
            QVERIFY2(!instance.check(answer).fault, instance.name());
        }
    }
};

CROSSHATCH_TEST_SUITE(AnswerCheckTest)

} // namespace crosshatch::internal

#include "answer_check_test.moc"
