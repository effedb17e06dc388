#include "tests/model/sentence_samples.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "ui/text/explanation.h"
#include "ui/text/language.h"
#include "ui/text/pattern_sentences.h"
#include "ui/text/phrases.h"
#include "ui/text/technique_text.h"

#include <QRegularExpression>

namespace crosshatch::internal {
namespace {

constexpr CellSet twoCells{Cell(0), Cell(1)};
constexpr CellSet threeCells{Cell(0), Cell(1), Cell(2)};

/// The first sample, in the language in force, in which `fault` is found. Digits read as #.
QString firstSampleWith(const QString& fault)
{
    const QRegularExpression pattern(fault, QRegularExpression::UseUnicodePropertiesOption);
    for (const auto& [board, step] : sentenceSamples()) {
        const Sentence words = explain(step, board).paragraph();
        QString text;
        for (const Sentence::Run& run : words.runs())
            text += run.subject.cells.empty() && !run.subject.digits.empty() ? "#" : run.text;
        if (text.contains(pattern))
            return text;
    }
    return {};
}

} // namespace

/// What each language needs that English does not.
class GrammarTest : public QObject {
    Q_OBJECT

private slots:
    void aBoxHasItsArticleInGerman()
    {
        const Translations german("de");
        QCOMPARE(Phrase::house(House::box(0)).text(), "der Block oben links");
        QCOMPARE(
            firstSampleWith(R"((?<![Dd]er |[Ii]m )Block (oben|unten|links|rechts|Mitte|in der))"
                            R"(|\b(für|mit|in|den|auf) der (mittlere )?Block)"),
            "");
        QCOMPARE(TechniqueText::name(Technique::Claiming), "Linien-Block-Ausschluss");
    }

    void aListUnderANegation_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("expected");
        QTest::newRow("en") << "en"
                            << "4 is not in r1c1, r1c2 or r1c3";
        QTest::newRow("de") << "de"
                            << "die 4 steht weder in z1s1 noch in z1s2 noch in z1s3";
        QTest::newRow("es") << "es"
                            << "el 4 no está en f1c1, ni en f1c2 ni en f1c3";
        QTest::newRow("ja") << "ja"
                            << "r1c1にもr1c2にもr1c3にも4が入らない";
    }

    void aListUnderANegation()
    {
        QFETCH(QString, language);
        QFETCH(QString, expected);
        const Translations translations(language);
        const Digit four = Digit::fromValue(4);
        const Step chain{.technique = Technique::Aic,
                         .links = {{{threeCells, four}, {{Cell(8)}, four}, true, House::row(0)}}};
        const QString opening = explain(chain, Board()).opening.text();
        QVERIFY2(opening.contains(expected), qPrintable(opening));
    }

    void aDigitHasItsArticleInSpanish()
    {
        const Translations spanish("es");
        QCOMPARE(
            firstSampleWith(
                R"((?<!\b[Ee]l |\bal |\bun |\bsu |\bdel |\b[Ll]os |Este |propio |números |#, |# [you] )#)"),
            "");
    }

    void spanishSaysOrAndSeesInItsOwnWay()
    {
        const Translations spanish("es");
        const Digit seven = Digit::fromValue(7);
        QCOMPARE(Phrase::anyDigit({seven, Digit::fromValue(8)}).text(), "un 7 o un 8");
        QCOMPARE(Phrase::anyDigit({seven, Digit::fromValue(9)}).text(), "un 7 o un 9");
        QCOMPARE(firstSampleWith(R"(un un|solo queda f\dc\d(,| [yo]) |Los # en)"), "");
        QVERIFY(PatternSentences::seesAll(twoCells, seven).text().contains("vea ambas"));
        QVERIFY(PatternSentences::seesAll(threeCells, seven).text().contains("las vea todas"));
    }

    void japaneseListsTellTwoFromMore()
    {
        const Translations japanese("ja");
        QCOMPARE(Phrase::cells(twoCells).text(), "r1c1とr1c2");
        QCOMPARE(Phrase::cells(threeCells).text(), "r1c1、r1c2、r1c3");
        QCOMPARE(Phrase::inHouses({House::row(0), House::column(4)}).text(), "1行目と5列目");
        QCOMPARE(Phrase::inHouses({House::row(0), House::row(2), House::column(4)}).text(),
                 "1行目、3行目、5列目");
        QCOMPARE(firstSampleWith("すると[^。]*。すると"), "");
        QCOMPARE(Phrase::anyCell(twoCells).text(), "r1c1かr1c2のどちらか");
        QCOMPARE(Phrase::anyCell(threeCells).text(), "r1c1、r1c2、r1c3のどれか");
        QCOMPARE(
            firstSampleWith(
                R"(または|\dとr\dc\dのどれか|\d[と、か]r\dc\dには#?[がは]?入[らり][なま][いせ])"),
            "");
    }

    void japaneseNamesFollowOneConvention()
    {
        const Translations japanese("ja");
        QCOMPARE(TechniqueText::name(Technique::NakedSingle), "ネイキッドシングル");
        QCOMPARE(TechniqueText::name(Technique::HiddenSingle), "ヒドゥンシングル");
        const QString catalogue = readFile(sourcePath("translations/crosshatch_ja.ts"));
        QVERIFY(!catalogue.contains(QRegularExpression("隠れ[ァ-ヶ]")));
    }
};

CROSSHATCH_TEST_SUITE(GrammarTest)

} // namespace crosshatch::internal

#include "grammar_test.moc"
