#include "tests/cli/program.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

namespace crosshatch::internal {

/// What happens when --output names an input.
class ReplacingTest : public QObject {
    Q_OBJECT

    const QByteArray m_easy = QByteArray(sample::easy.data()) + '\n';
    const QByteArray m_hard = QByteArray(sample::hard.data()) + '\n';
    const QByteArray m_solution = QByteArray(sample::easySolution.data()) + '\n';
    QTemporaryDir m_folder;
    const QString m_path = m_folder.filePath("déjà vu.txt");

    static QByteArray formatSample(const QString& name)
    {
        return readFile(dataPath("formats/" + name));
    }

    /// Nine rows, each with that of `beside` next to it.
    static QByteArray rowsOf(const QByteArray& line, const QByteArray& beside = {})
    {
        QByteArray rows;
        for (int at = 0; at < 81; at += 9)
            rows += (line.mid(at, 9) + "   " + beside.mid(at, 9)).trimmed() + '\n';
        return rows;
    }

    ProgramRun convertInPlace(const QByteArray& content, const QStringList& more = {})
    {
        writeFile(m_path, content);
        return runProgram(QStringList{"convert", "--output", m_path, m_path} + more);
    }

private slots:
    void otherSubcommandsRefuseBeforeTheyRead()
    {
        writeFile(m_path, m_easy);
        for (const QString command :
             {"solve", "rate", "steps", "steps --html", "hints", "check --json", "print"}) {
            const ProgramRun run =
                runProgram(command.split(' ') << "--output" << m_path << "missing" << m_path);
            QCOMPARE(run.status, 2);
            QVERIFY2(run.err.contains("only convert") && !run.err.contains("no such file"),
                     qPrintable(run.err));
            QCOMPARE(readFile(m_path), m_easy);
        }
    }

    void layoutMayGo_data()
    {
        QTest::addColumn<QByteArray>("content");
        for (const char* name :
             {"sdm_cr_only.sdm", "sdm_crlf_zeros.sdm", "sdm_dots_no_final_newline.sdm",
              "sdm_blank_lines_and_spaces.sdm", "sdm_other_blanks.sdm", "sdm_utf16le_bom.sdm",
              "sdm_utf8_bom.sdm", "qqwing_compact.txt", "ss_bars.ss", "qqwing_readable.txt",
              "frame_space_blanks.txt", "spreadsheet_tabs_empty_cells.tsv"})
            QTest::newRow(name) << formatSample(name);
        QTest::newRow("[Puzzle]") << "[Puzzle]\n" + rowsOf(m_easy);
        QTest::newRow("a full grid of its own") << m_easy + m_solution;
    }
    void layoutMayGo()
    {
        QFETCH(QByteArray, content);
        writeFile(m_path, content);
        const QString expected = runProgram({"convert", "--to", "sdk", m_path}).out;
        const ProgramRun run = convertInPlace(content, {"--to", "sdk"});
        QCOMPARE(run.err, "");
        QCOMPARE(run.status, 0);
        QCOMPARE(readFile(m_path), expected);
    }

    void allElseKeepsTheFile_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        for (const auto& [name, cause] : {std::pair{"euler96.txt", "title"},
                                          {"kaggle_quizzes_solutions.csv", "column"},
                                          {"sdx_progress.sdx", "game"},
                                          {"ss_framed_with_moves.ss", "game"},
                                          {"pencilmark_grid.txt", "pencil marks"},
                                          {"gzipped.sdm.gz", "archive"},
                                          {"zipped.zip", "archive"},
                                          {"workbook.xlsx", "workbook"},
                                          {"json_one_line_nested.json", "JSON"},
                                          {"opensudoku_v1.opensudoku", "XML"},
                                          {"html_table.html", "web page"},
                                          {"code_minus_one_blanks.py", "source code"},
                                          {"urls.txt", "link"}})
            QTest::newRow(name) << formatSample(name) << cause;
        const QByteArray many = m_easy.repeated(5000);
        QTest::newRow("late comment") << many + "# 1"
                                      << "line 5001";
        QTest::newRow("late title") << many + m_hard.trimmed() + " Sunday\n"
                                    << "line 5001";
        QTest::newRow("heading") << "Sunday\n" + many << "heading";
        QTest::newRow("stars") << m_easy.trimmed() + " ***\n"
                               << "line 1";
        QTest::newRow("count") << "2\n" + m_easy + m_hard << "number";
        QTest::newRow("zero") << m_easy + "0\n"
                              << "line 2";
        QTest::newRow("answer") << m_easy + "Answer\n" + m_solution << "heading";
        QTest::newRow("solution beside a line") << m_easy.trimmed() + ',' + m_solution << "column";
        QTest::newRow("solution beside rows") << rowsOf(m_easy, m_solution) << "would be lost";
    }
    void allElseKeepsTheFile()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        const ProgramRun run = convertInPlace(content);
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains(cause), qPrintable(run.err));
        QCOMPARE(readFile(m_path), content);
        QCOMPARE(QDir(m_folder.path()).entryList(QDir::Files).size(), 1);
    }

    void copiesMayGoAndOtherInputsMayHoldAnything()
    {
        const QString titled = m_hard.trimmed() + " # Sunday\n";
        writeFile(m_path, m_easy + m_easy);
        QCOMPARE(
            runProgram({"convert", "--unique", "--output", m_path, "-", m_path}, titled).status, 0);
        QCOMPARE(readFile(m_path), m_hard + m_easy);
    }

    void aBadRecordKeepsTheFile()
    {
        const QByteArray content = m_easy + m_hard.mid(1);
        const ProgramRun run = convertInPlace(content);
        QCOMPARE(run.status, 1);
        QVERIFY(run.err.contains("was left as it is"));
        QCOMPARE(readFile(m_path), content);
    }
};

CROSSHATCH_TEST_SUITE(ReplacingTest)

} // namespace crosshatch::internal

#include "replacing_test.moc"
