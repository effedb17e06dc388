#include "core/techniques/catalogue.h"
#include "tests/support/steps.h"
#include "tests/support/suite.h"
#include "ui/text/explanation.h"
#include "ui/text/phrases.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

Candidates claimAt(int row, int column, int digit)
{
    return {{Cell::at(row - 1, column - 1)}, Digit::fromValue(digit)};
}

Candidate victimAt(int row, int column, int digit)
{
    return {Cell::at(row - 1, column - 1), Digit::fromValue(digit)};
}

/// From 4 in r1c2, round a rectangle, to 7 in r5c2.
Step chainRoundRectangle()
{
    return {.technique = Technique::Aic,
            .removed = {victimAt(1, 2, 7)},
            .links = {{claimAt(1, 2, 4), claimAt(1, 7, 4), true, House::row(0)},
                      {claimAt(1, 7, 4), claimAt(5, 7, 4), false, House::column(6)},
                      {claimAt(5, 7, 4), claimAt(5, 7, 7), true},
                      {claimAt(5, 7, 7), claimAt(5, 5, 7), false, House::row(4)},
                      {claimAt(5, 5, 7), claimAt(5, 2, 7), true, House::row(4)}}};
}

bool saysInInk(const Sentence& sentence, Ink ink, const QString& words)
{
    return std::ranges::any_of(sentence.runs(), [&](const Sentence::Run& run) {
        return run.ink == ink && run.text.contains(words);
    });
}

} // namespace

class ChainSentencesTest : public QObject {
    Q_OBJECT

private slots:
    void anOpenChainReadsAsOneArgument()
    {
        QCOMPARE(explain(chainRoundRectangle(), Board()).paragraph().text(),
                 "Suppose that 4 is not in r1c2. That leaves only r1c7 for 4 in row 1. "
                 "Then column 7 has its 4, so 4 is not in r5c7. "
                 "Now r5c7 must be 7, its only other candidate. "
                 "With 7 taken in row 5, it cannot go in r5c5. "
                 "That leaves only r5c2 for 7 in row 5. "
                 "So either 4 is in r1c2 after all, or 7 is in r5c2. "
                 "In one case r1c2 is 4, and in the other it sees 7. That rules out 7 in r1c2.");
    }

    void aLoopExplainsOnlyTheRemovalsThatAreKept()
    {
        Step loop = chainRoundRectangle();
        loop.links.push_back({claimAt(5, 2, 7), claimAt(5, 2, 4), false});
        loop.links.push_back({claimAt(5, 2, 4), claimAt(3, 2, 4), true, House::column(1)});
        loop.links.push_back({claimAt(3, 2, 4), claimAt(1, 2, 4), false, House::column(1)});
        loop.removed = {victimAt(5, 2, 9)};
        QVERIFY(explain(loop, Board())
                    .conclusion.text()
                    .endsWith("both ways. Only 4 or 7 can go in r5c2, which rules out 9 in r5c2."));
    }

    void eachLinkHasAReasonInTheInkOfItsEnd()
    {
        for (const Example& example : allExamples()) {
            const Step& step = example.step;
            if (familyOf(step.technique) != Family::Chain)
                continue;
            const Explanation text = explain(step, example.board);
            QCOMPARE(text.reasons.size(), step.links.size());
            for (std::size_t index = 0; index < step.links.size(); ++index) {
                const Link& link = step.links[index];
                QVERIFY(saysInInk(text.reasons[index].sentence,
                                  link.strong ? Ink::Base : Ink::Cover,
                                  Phrase::anyCell(link.to.cells)));
            }
        }
    }
};

CROSSHATCH_TEST_SUITE(ChainSentencesTest)

} // namespace crosshatch::internal

#include "chain_sentences_test.moc"
