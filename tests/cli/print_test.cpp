#include "tests/cli/program.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace crosshatch::internal {

class PrintTest : public QObject {
    Q_OBJECT

private slots:
    void writesPagesWithoutADisplayAndReportsBadRecords()
    {
        const QTemporaryDir folder;
        const QString pdf = folder.filePath("out.pdf");
        const ProgramRun run = runProgram(
            {"print", "--output", pdf, "--per-page", "2", "--solutions"},
            textOfLines({sample::easy, sample::hard, sample::easy.substr(1), sample::ambiguous}));
        QCOMPARE(run.status, 1);
        QVERIFY(run.err.contains(":3: "));
        QVERIFY(readFile(pdf).startsWith("%PDF"));
        QCOMPARE(readFile(pdf).count("/Type /Page\n"), 3);
    }

    void wrongUsageIsRefused()
    {
        const QTemporaryDir folder;
        QCOMPARE(runProgram({"print", sample::easy.data()}).status, 2);
        QCOMPARE(runProgram({"print", "--output", folder.filePath("a.pdf"), "--per-page", "3",
                             sample::easy.data()})
                     .status,
                 2);
        QCOMPARE(
            runProgram({"print", "--output", folder.filePath("gone/a.pdf"), sample::easy.data()})
                .status,
            2);
    }

    void aCollectionIsNeverReplacedByItsPdf()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.sdm");
        writeFile(path, sample::hard.data());
        QCOMPARE(runProgram({"print", "--output", path, sample::easy.data()}).status, 2);
        QCOMPARE(readFile(path), sample::hard.data());
    }

    void noPuzzleLeavesTheOldFile()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.pdf"), "old");
        QCOMPARE(
            runProgram({"print", "--output", folder.filePath("a.pdf")}, "no puzzle here\n").status,
            1);
        QCOMPARE(readFile(folder.filePath("a.pdf")), "old");
    }
};

CROSSHATCH_TEST_SUITE(PrintTest)

} // namespace crosshatch::internal

#include "print_test.moc"
