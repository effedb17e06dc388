#include "core/techniques/singles.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "ui/text/explanation.h"
#include "ui/text/phrases.h"

namespace crosshatch::internal {

class SentenceTest : public QObject {
    Q_OBJECT

private slots:
    void slotsAreFilledAndRunsColoured()
    {
        const Sentence sentence("{house} needs [placed:a {digit}].",
                                {{"house", "row 1"}, {"digit", "4"}});
        QCOMPARE(sentence.text(), "Row 1 needs a 4.");
        QVERIFY(sentence.runs().at(1) == (Sentence::Run{"a 4", Ink::Placed}));
    }

    void eachNameIsARunThatKnowsWhatItNames()
    {
        const CellSet cells{Cell(0), Cell(10)};
        const Sentence sentence(
            "[base:{cells}] lie {inHouse}.",
            {{"cells", Phrase::cells(cells)}, {"inHouse", Phrase::inHouse(House::box(0))}});
        QVERIFY(sentence.runs().at(2) == (Sentence::Run{"r2c2", Ink::Base, {.cells = {Cell(10)}}}));
        QVERIFY(sentence.runs().at(1).subject.isEmpty());
        QVERIFY(sentence.subject() == (Subject{cells, {House::box(0)}}));
    }

    void wordsAreCountedWithOrWithoutSpaces()
    {
        QCOMPARE(Sentence("So row 1, column 1 is 2.").wordCount(), 7);
        // Two names, and seven characters besides the full stop.
        QCOMPARE(Sentence("r1c2には4が入ります。").wordCount(), 6);
    }

    void aBrokenPatternStaysVisible()
    {
        QCOMPARE(Sentence("See {unknown} and {open").text(), "See {unknown} and {open}");
    }

    void slotTextIsNeverAPattern()
    {
        const Sentence sentence("See {a}", {{"a", "[base:{b}] %1"}, {"b", "x"}});
        QCOMPARE(sentence.text(), "See [base:{b}] %1");
        QCOMPARE(sentence.runs().size(), 1U);
    }

    void aHiddenSingleNamesItsHouseAndWitnesses()
    {
        const Board board(gridOf(sample::easy));
        const Step step = explainHouse(board, House::box(0), Digit::fromValue(2));
        QCOMPARE(explain(step, board).paragraph().text(),
                 "Where can 2 go in the top-left box? The 2s in rows 2 and 3 and in column 2 "
                 "leave one place. So row 1, column 1 is 2.");
    }

    void aSingleNamesTheStepThatRemovedACandidate()
    {
        Board board(gridOf("001234567" + std::string(72, '0')));
        const std::vector<Step> earlier{{}, {.removed = {{Cell(0), Digit::fromValue(9)}}}};
        applyStep(earlier[1], board);
        QCOMPARE(
            explain(explainCell(board, Cell(0)), board, earlier).reasons.back().sentence.text(),
            "Step 2 ruled out 9 in r1c1.");
    }

    void removalsAreGroupedByTheirCells()
    {
        const Step step{.removed = {{Cell(0), Digit(0)},
                                    {Cell(1), Digit(0)},
                                    {Cell(0), Digit(1)},
                                    {Cell(1), Digit(1)},
                                    {Cell(9), Digit(8)}}};
        QCOMPARE(Phrase::candidates(step.removed).text(),
                 "1 and 2 in r1c1 and r1c2, and 9 in r2c1");
        QCOMPARE(Phrase::effect(step), "r1c1, r1c2 ≠ 1, 2; r2c1 ≠ 9");
    }
};

CROSSHATCH_TEST_SUITE(SentenceTest)

} // namespace crosshatch::internal

#include "sentence_test.moc"
