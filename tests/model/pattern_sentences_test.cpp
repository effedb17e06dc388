#include "core/board/candidate_set.h"
#include "tests/model/sentence_samples.h"
#include "tests/support/suite.h"
#include "ui/text/explanation.h"

#include <QRegularExpression>

#include <algorithm>

namespace crosshatch::internal {
namespace {

bool isToldAsPattern(const Explanation& text)
{
    return !text.paragraph().text().contains("Suppose")
           && std::ranges::all_of(text.reasons,
                                  [](const Reason& reason) { return reason.links.count == 0; });
}

} // namespace

class PatternSentencesTest : public QObject {
    Q_OBJECT

private slots:
    void aTurbotTakesUnderFiftyWordsAndNamesItsEnds()
    {
        for (Technique technique : {Technique::Skyscraper, Technique::TwoStringKite,
                                    Technique::TurbotFish, Technique::EmptyRectangle})
            for (const auto& [board, step] : sentenceSamplesOf(technique)) {
                // After another of its kind, so that no term is defined.
                const Explanation text = explain(step, board, std::span(&step, 1));
                const QByteArray words = text.paragraph().text().toUtf8();
                QVERIFY2(isToldAsPattern(text) && text.paragraph().wordCount() < 50, words);
                const CellSet ends = step.links.front().from.cells | step.links.back().to.cells;
                const CellSet taken = cellsOf(*step.links[1].house);
                QVERIFY2(cellsInInk(text.conclusion, Ink::Base) - taken == ends - taken, words);
                QVERIFY2(text.conclusion.text().contains("Seeing"), words);
            }
    }

    void anEmptyRectangleNamesTwoLinesThatHoldItsBox()
    {
        for (const auto& [board, step] : sentenceSamplesOf(Technique::EmptyRectangle)) {
            const Subject named = explain(step, board).opening.subject();
            const House box = (named.houses & allBoxes).first();
            QCOMPARE((named.houses & allLines).size(), 2);
            QVERIFY(cellsOf(named.houses & allLines)
                        .contains(board.placesFor(named.digits.first(), box)));
        }
    }

    void aFinnedFishTellsTheCaseOfItsFin()
    {
        for (const auto& [board, step] : sentenceSamplesOf(Technique::FinnedFish)) {
            const Sentence finCase = explain(step, board).reasons.back().sentence;
            QVERIFY(finCase.text().startsWith("If it is in the fin"));
            const CellSet box = cellsOf(finCase.subject().houses);
            QVERIFY(box.contains(mergedMarks(step, Role::Extra).cells));
            QVERIFY(box.contains(CandidateSet(step.removed).cells()));
        }
    }

    void sueDeCoqCountsTheCellsAndDigitsThatItNames()
    {
        for (const auto& [board, step] : sentenceSamplesOf(Technique::SueDeCoq)) {
            const std::vector<Reason> reasons = explain(step, board).reasons;
            Sentence parts;
            for (const Reason& reason : std::span(reasons).first(3))
                parts += reason.sentence;
            const Sentence& count = reasons.back().sentence;
            QVERIFY(count.text().startsWith(
                QString("That makes %1 cells for %2 digits")
                    .arg(parts.subject().cells.size())
                    .arg(parts.subject().digits.size() + count.subject().digits.size())));
        }
    }

    void aConfinedDigitIsKeptOutOfEveryOtherOpenCell()
    {
        for (Technique technique : {Technique::Pointing, Technique::Claiming, Technique::HiddenPair,
                                    Technique::HiddenTriple, Technique::HiddenQuad})
            for (const auto& [board, step] : sentenceSamplesOf(technique)) {
                const Mark base = mergedMarks(step, Role::Base);
                const Sentence words = explain(step, board).paragraph();
                CandidateSet left((board.openCells() & cellsOf(base.houses)) - base.cells,
                                  base.digits);
                for (const Mark& mark : confiningMarks(step, board)) {
                    if (mark.role == Role::Witness) {
                        QVERIFY(board.grid()[mark.cells.first()] == mark.digits.first());
                        QVERIFY(words.subject().houses.contains(mark.houses));
                        left -= CandidateSet(cellsOf(mark.houses), mark.digits);
                    } else {
                        QVERIFY(cellsInInk(words, Ink::Removed).contains(mark.cells));
                        left -= CandidateSet(mark.cells, mark.digits);
                    }
                }
                QVERIFY2(left.empty(), qPrintable(words.text()));
            }
    }

    void wingsAndPairsOfSetsAreToldAsPatterns()
    {
        for (Technique technique : {Technique::WWing, Technique::RemotePair, Technique::AlsXz}) {
            const auto [board, step] = exampleOf(technique);
            QVERIFY(isToldAsPattern(explain(step, board)));
        }
    }

    void eachSetIsIntroducedOnceBeforeItsLetterIsUsed()
    {
        for (const auto& [board, step] : sentenceSamples()) {
            const std::vector<LetteredSet> sets = letteredSets(step);
            if (sets.empty())
                continue;
            const Sentence words = explain(step, board).paragraph();
            const QString text = words.text();
            bool hasCounted = false;
            for (const LetteredSet& set : sets) {
                const QString introduction = "Set " + set.letter + " is ";
                const QRegularExpression letter("\\b" + set.letter + "\\b(?! cell)");
                if (text.contains("contradicts") && !text.contains(letter))
                    continue;
                QVERIFY2(text.count(introduction) == 1, qPrintable(text));
                QCOMPARE(text.indexOf(letter), text.indexOf(introduction) + 4);
                QVERIFY(cellsInInk(words, set.ink).contains(set.cells));
                const QRegularExpression counts(QString("%1[^.]*: %2 cells in [^.]* the %3 digits")
                                                    .arg(introduction)
                                                    .arg(set.cells.size())
                                                    .arg(set.cells.size() + 1));
                const QRegularExpression lacks(introduction
                                               + "[^.]*, and lacks just one of the digits");
                QVERIFY2(set.cells.hasOne() || text.contains(counts) || text.contains(lacks),
                         qPrintable(text));
                hasCounted = hasCounted || text.contains(counts);
            }
            QVERIFY2(hasCounted || !text.contains("lacks just one"), qPrintable(text));
        }
    }
};

CROSSHATCH_TEST_SUITE(PatternSentencesTest)

} // namespace crosshatch::internal

#include "pattern_sentences_test.moc"
