#include "tests/cli/program.h"
#include "tests/support/fixtures.h"
#include "tests/support/grids.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

namespace crosshatch::internal {

class SharingTest : public QObject {
    Q_OBJECT

private slots:
    void uniquePrintsTheFirstOfEachAsItStands()
    {
        std::mt19937 random(4);
        const std::string copy = GridPermutation(random)(gridOf(sample::easy)).toSdm();
        const ProgramRun run = runProgram({"convert", "--unique"},
                                          textOfLines({copy, sample::hard, sample::easy, copy}));
        QCOMPARE(run.out, textOfLines({copy, sample::hard}));
        QCOMPARE(run.status, 0);
    }

    void aPageHasTheSentencesOfThePlainSteps()
    {
        const QString input = textOfLines({sample::hard});
        const ProgramRun page = runProgram({"steps", "--html"}, input);
        QCOMPARE(page.err, "");
        QVERIFY(page.out.toUtf8().size() < 500'000);
        QVERIFY(!page.out.contains(QRegularExpression("src=|href=[^#]|url\\(|https?:")));
        const QString words = QString(page.out)
                                  .replace(QRegularExpression("</p>(</?div[^>]*>)?<p[^>]*>"), " ")
                                  .remove(QRegularExpression("<[^>]*>"));
        const QStringList lines = runProgram({"steps"}, input).lines().mid(1);
        QVERIFY(lines.size() > 50);
        for (const QString& line : lines)
            QVERIFY2(words.contains(line.section(": ", 1)), qPrintable(line));
    }

    void eachPuzzleIsUnderItsTitleAndABadLineIsReported()
    {
        const std::string titled = std::string(sample::easy) + " # </h2><script>%2";
        const ProgramRun run = runProgram(
            {"steps", "--html"}, textOfLines({titled, sample::easy.substr(1), sample::unsolvable}));
        QCOMPARE(run.status, 1);
        QCOMPARE(run.out.count("<section>"), 2);
        QCOMPARE(run.out.count("<script>"), run.out.count("</script>"));
        QVERIFY(run.out.contains("<title>&lt;/h2&gt;&lt;script&gt;%2</title>"));
        QVERIFY(run.out.contains(">Puzzle 2</h2>") && run.out.endsWith("</html>\n"));
    }

    void aPageIsNeitherJsonNorAFileOfPuzzles()
    {
        QCOMPARE(runProgram({"steps", "--html", "--json", sample::easy.data()}).status, 2);
        QCOMPARE(
            runProgram({"steps", "--html", "--output", "/nonexistent/a.sdm", sample::easy.data()})
                .err.count("file of puzzles"),
            1);
    }
};

CROSSHATCH_TEST_SUITE(SharingTest)

} // namespace crosshatch::internal

#include "sharing_test.moc"
