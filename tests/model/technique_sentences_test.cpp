#include "core/catalogue/catalogue.h"
#include "tests/model/sentence_samples.h"
#include "tests/support/steps.h"
#include "tests/support/suite.h"
#include "ui/text/explanation.h"
#include "ui/text/phrases.h"
#include "ui/text/technique_text.h"

#include <QSet>

#include <algorithm>

namespace crosshatch::internal {
namespace {

bool isInkInPicture(Ink ink, const Step& step, const Board& board)
{
    const auto hasInk = [ink](const Mark& mark) { return inkOf(mark.role) == ink; };
    const bool isInkOfLinks = !step.links.empty() && (ink == Ink::Base || ink == Ink::Cover);
    return ink == Ink::Plain || ink == Ink::Removed || isInkOfLinks
           || std::ranges::any_of(step.marks, hasInk)
           || std::ranges::any_of(confiningMarks(step, board), hasInk)
           || std::ranges::count(petalsOf(step), ink, &LetteredSet::ink) > 0
           || std::ranges::count(letteredSets(step), ink, &LetteredSet::ink) > 0;
}

} // namespace

class TechniqueSentencesTest : public QObject {
    Q_OBJECT

private slots:
    void everyTechniqueHasItsOwnWords()
    {
        QSet<QString> texts;
        for (const auto& [board, step] : allExamples()) {
            const Explanation text = explain(step, board);
            QVERIFY(!text.title.isEmpty() && !text.opening.isEmpty() && !text.conclusion.isEmpty());
            QVERIFY2(!text.paragraph().text().contains('{'), qPrintable(text.paragraph().text()));
            texts << TechniqueText::name(step.technique) << TechniqueText::about(step.technique);
        }
        QCOMPARE(texts.size(), 2 * techniqueCount);
    }

    void wordsMatchThePictureAndTheRemovalsKept()
    {
        for (auto [board, step] : sentenceSamples()) {
            if (step.placed || !step.branches.empty())
                continue;
            step.removed = {step.removed.back()};
            const Sentence paragraph = explain(step, board).paragraph();
            const QString text = paragraph.text();
            QVERIFY2(!text.contains('{') && !text.contains("  ") && !text.contains(" ."),
                     qPrintable(text));
            const Candidate victim = step.removed.front();
            const QString ending = text.contains("Seeing ")
                                       ? Phrase::cell(victim.cell).text() + " cannot be "
                                             + Phrase::digit(victim.digit).text()
                                       : "rules out " + Phrase::candidates(step.removed).text();
            QVERIFY2(text.endsWith(ending + '.'), qPrintable(text));
            for (const Sentence::Run& run : paragraph.runs())
                QVERIFY2(isInkInPicture(run.ink, step, board), qPrintable(text));
        }
    }

    void titlesTellVariantsApart()
    {
        QSet<QString> titles;
        for (const auto& [board, step] : sentenceSamples())
            titles << explain(step, board).title;
        for (const char* title :
             {"Finned X-Wing", "Sashimi X-Wing", "Finned Swordfish", "Sashimi Jellyfish",
              "Unique rectangle, type 1", "Unique rectangle, type 2", "Unique rectangle, type 3",
              "Unique rectangle, type 4", "Unique rectangle, type 5", "Unique rectangle, type 6",
              "Unique loop, type 1", "Avoidable rectangle, type 1", "BUG+1", "BUG, type 2"})
            QVERIFY2(titles.contains(title), title);
    }
};

CROSSHATCH_TEST_SUITE(TechniqueSentencesTest)

} // namespace crosshatch::internal

#include "technique_sentences_test.moc"
