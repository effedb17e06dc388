#include "core/catalogue/catalogue.h"
#include "core/exact/solver.h"
#include "core/techniques/singles.h"
#include "tests/checker/checker.h"
#include "tests/support/steps.h"
#include "tests/support/suite.h"

#include <iterator>
#include <utility>

namespace crosshatch::internal {
namespace {

/// Spoils the step or its board, and says whether this kind of step could be spoilt in this way.
using Corruption = bool (*)(Example& sample, std::mt19937& random);

template <typename Range>
auto anyMemberOf(Range& range, std::mt19937& random)
{
    return std::next(range.begin(), static_cast<std::ptrdiff_t>(random() % range.size()));
}

Candidate anyTrueCandidate(const Board& board, std::mt19937& random)
{
    const CellSet open = board.openCells();
    const Cell cell = *anyMemberOf(open, random);
    return {cell, *solveExactly(board.grid()).solution[cell]};
}

bool isChainStep(const Step& step)
{
    return familyOf(step.technique) == Family::Chain;
}

bool removeATrueCandidate(Example& sample, std::mt19937& random)
{
    sample.step.removed.push_back(anyTrueCandidate(sample.board, random));
    return true;
}

bool placeAFalseCandidate(Example& sample, std::mt19937& random)
{
    const Candidate truth = anyTrueCandidate(sample.board, random);
    const DigitSet others = sample.board.candidates(truth.cell) - truth.digit;
    if (others.empty())
        return false;
    sample.step.placed = {truth.cell, *anyMemberOf(others, random)};
    return true;
}

bool repeatTheStep(Example& sample, std::mt19937& /*random*/)
{
    applyStep(sample.step, sample.board);
    return true;
}

bool showNoEvidence(Example& sample, std::mt19937& /*random*/)
{
    sample.step = {sample.step.technique, sample.step.difficulty, sample.step.placed,
                   sample.step.removed};
    return true;
}

bool hideAWitness(Example& sample, std::mt19937& random)
{
    const auto mark = anyMemberOf(sample.step.marks, random);
    // The pivots of an SK loop only say where to look.
    if (mark->role != Role::Witness || sample.step.technique == Technique::SkLoop)
        return false;
    sample.step.marks.erase(mark);
    return true;
}

bool hideACellOfASubset(Example& sample, std::mt19937& random)
{
    const Technique technique = sample.step.technique;
    if (technique != Technique::Pointing && technique != Technique::NakedPair
        && technique != Technique::HiddenPair)
        return false;
    CellSet& cells = sample.step.marks.front().cells;
    cells.erase(*anyMemberOf(cells, random));
    return true;
}

bool markAnAbsentCandidate(Example& sample, std::mt19937& random)
{
    const CellSet clues = sample.board.clueCells();
    const Cell cell = *anyMemberOf(clues, random);
    sample.step.marks.push_back(
        {Role::Extra, {}, {cell}, DigitSet::all() - *sample.board.grid()[cell]});
    return true;
}

bool dropAnInnerLink(Example& sample, std::mt19937& random)
{
    std::vector<Link>& links = sample.step.links;
    const auto link = anyMemberOf(links, random);
    if (!isChainStep(sample.step) || link == links.begin() || link + 1 == links.end())
        return false;
    links.erase(link);
    return true;
}

bool swapStrongAndWeak(Example& sample, std::mt19937& random)
{
    Link& link = *anyMemberOf(sample.step.links, random);
    link.strong = !link.strong;
    return isChainStep(sample.step);
}

bool putALinkInTheWrongHouse(Example& sample, std::mt19937& random)
{
    Link& link = *anyMemberOf(sample.step.links, random);
    if (!link.house)
        return false;
    const HouseSet others = HouseSet::all() - commonHouses(link.from.cells | link.to.cells);
    link.house = *anyMemberOf(others, random);
    return true;
}

bool shrinkALockedSet(Example& sample, std::mt19937& random)
{
    CellSet& cells = anyMemberOf(sample.step.links, random)->lockedSet;
    if (cells.empty())
        return false;
    cells.erase(*anyMemberOf(cells, random));
    return true;
}

bool makeTheCornersClues(Example& sample, std::mt19937& /*random*/)
{
    sample.board = Board(sample.board.grid());
    return sample.step.technique == Technique::AvoidableRectangle;
}

bool hideTheAppealToUniqueness(Example& sample, std::mt19937& /*random*/)
{
    const Technique technique = std::exchange(sample.step.technique, Technique::NakedQuad);
    return technique == Technique::BugPlusOne || technique == Technique::AvoidableRectangle;
}

bool dropAStepOfABranch(Example& sample, std::mt19937& random)
{
    std::vector<Step>& steps = sample.step.branches.front().steps;
    steps.erase(anyMemberOf(steps, random));
    return true;
}

bool assumeTheOpposite(Example& sample, std::mt19937& /*random*/)
{
    sample.step.branches.front().holds = false;
    return true;
}

bool corruptAStepOfABranch(Example& sample, std::mt19937& random)
{
    anyMemberOf(sample.step.branches.front().steps, random)->marks.clear();
    return true;
}

/// A change that may or may not leave the evidence true.
void disturbEvidence(Step& step, std::mt19937& random)
{
    const auto any = [&random](int count) { return static_cast<int>(random() % count); };
    step.technique = static_cast<Technique>(any(2) == 0 ? any(techniqueCount)
                                                        : static_cast<int>(step.technique));
    if (!step.marks.empty()) {
        Mark& mark = *anyMemberOf(step.marks, random);
        mark.houses.insert(House(any(House::count)));
        if (any(2) == 0)
            mark.digits = mark.digits ^ DigitSet { Digit(any(Digit::count)) };
        else
            mark.cells = mark.cells ^ CellSet { Cell(any(Cell::count)) };
    }
    if (!step.links.empty() && any(2) == 0)
        anyMemberOf(step.links, random)->strong = true;
}

} // namespace

class CheckerTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_samples = patternSamples(20);
        // Rare kinds of step need their turn with the dice as well.
        const std::vector<Example> examples = allExamples();
        for (int copy = 0; copy < 20; ++copy)
            m_samples.insert(m_samples.end(), examples.begin(), examples.end());
    }

    void rejectsWrongConclusions()
    {
        for (Corruption corrupt : {removeATrueCandidate, placeAFalseCandidate, repeatTheStep})
            verifyRejected(corrupt, [](const Step&) { return true; });
    }

    void rejectsMissingOrFalseMarks()
    {
        for (Corruption corrupt :
             {showNoEvidence, hideAWitness, hideACellOfASubset, markAnAbsentCandidate})
            verifyRejected(corrupt, [](const Step& step) { return !step.marks.empty(); });
    }

    void rejectsMissingOrFalseLinks()
    {
        for (Corruption corrupt : {showNoEvidence, dropAnInnerLink, swapStrongAndWeak,
                                   putALinkInTheWrongHouse, shrinkALockedSet})
            verifyRejected(corrupt, [](const Step& step) { return !step.links.empty(); });
    }

    void rejectsMisusedUniqueness()
    {
        for (Corruption corrupt : {makeTheCornersClues, hideTheAppealToUniqueness})
            verifyRejected(corrupt, [](const Step&) { return true; });
    }

    void rejectsBrokenBranches()
    {
        for (Corruption corrupt :
             {showNoEvidence, dropAStepOfABranch, assumeTheOpposite, corruptAStepOfABranch})
            verifyRejected(corrupt, [](const Step& step) { return !step.branches.empty(); });
    }

    void noEvidenceProvesAFalsehood()
    {
        for (const Example& sample : m_samples) {
            Step step = sample.step;
            disturbEvidence(step, m_random);
            step.placed.reset();
            const Grid solution = solveExactly(sample.board.grid()).solution;
            for (Cell cell : sample.board.openCells()) {
                step.removed = {{cell, *solution[cell]}};
                QVERIFY(flawIn(step, sample.board));
            }
        }
    }

    void branchesMustCoverEveryCase()
    {
        // An XY-Wing, withEvidenceOn as the two cases of its pivot.
        const auto [board, wing] = exampleOf(Technique::XyWing);
        Step cases{.technique = Technique::ForcingNet, .removed = wing.removed};
        for (const Link& link : wing.links) {
            QVERIFY(flawIn(cases, board));
            Branch& branch = cases.branches.emplace_back();
            branch.assumed = {link.from.cells.first(), link.from.digit};
            Board supposed = board;
            applyAssumption(branch, supposed);
            branch.steps = {explainCell(supposed, link.to.cells.first())};
        }
        QCOMPARE(flawIn(cases, board).value_or("").c_str(), "");
    }

private:
    void verifyRejected(Corruption corrupt, bool (*applies)(const Step&))
    {
        int corrupted = 0;
        for (Example sample : m_samples) {
            const std::string_view id = techniqueId(sample.step.technique);
            if (!applies(sample.step) || !corrupt(sample, m_random))
                continue;
            ++corrupted;
            QVERIFY2(flawIn(sample.step, sample.board), std::string(id).c_str());
        }
        QVERIFY(corrupted >= 10);
    }

    std::vector<Example> m_samples;
    std::mt19937 m_random{1};
};

CROSSHATCH_TEST_SUITE(CheckerTest)

} // namespace crosshatch::internal

#include "checker_test.moc"
