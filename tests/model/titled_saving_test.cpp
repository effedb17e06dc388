#include "tests/support/documents.h"
#include "tests/support/grids.h"
#include "tests/support/suite.h"
#include "ui/model/collection/item_text.h"
#include "ui/model/listing/repeats.h"

#include <QTemporaryDir>
#include <QTest>

namespace crosshatch::internal {

class TitledSavingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_path;
    Document m_document;

    /// `$1` to `$3` stand for puzzles on a line, and `$G` for one in rows.
    static QByteArray filled(QByteArray text)
    {
        for (int number = 1; number <= 3; ++number)
            text.replace('$' + QByteArray::number(number), numberedLine(number));
        return text.replace("$G",
                            QByteArray::fromStdString(sdkText({gridOf(sample::easy)})).trimmed());
    }

    void open(const QString& name, const QByteArray& text)
    {
        m_path = m_folder.filePath(name);
        writeFile(m_path, filled(text));
        openNow(m_document, m_path);
    }

    QByteArray saved()
    {
        const WriteResult result = saveNow(m_document, m_path);
        return result.status != WriteResult::Status::Written ? "refused"
               : result.lacksTitles                          ? "lacks titles"
                                                             : readFile(m_path);
    }

    QStringList titles() const
    {
        QStringList all;
        for (int index : m_document.collection().allPuzzles())
            all << titleOf(m_document.collection().puzzle(index));
        return all;
    }

private slots:
    void aNewTitleTakesThePlaceOfTheOld_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QString>("title");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char* name, const char* before, const char* title,
                            const char* after) {
            QTest::addRow("%s %s", before, title)
                << name << QByteArray(before) << title << QByteArray(after);
        };
        row("a.sdm", "$1 Old\r\n$2 Two\r\n", "Neu ä", "$1 Neu ä\r\n$2 Two\r\n");
        row("a.sdm", "$1 Old\n$2 Two\n", "12", "$1 # 12\n$2 Two\n");
        row("a.sdm", "$1 # Old\n$2 Two\n", "", "$1\n$2 Two\n");
        row("a.txt", "Old: $1\n", "", "$1\n");
        row("a.txt", "$1\n$2\n", "New", "$1 # New\n$2\n");
        row("a.txt", "Old\n$1\nTwo\n$2\n", "New", "New\n$1\nTwo\n$2\n");
        row("a.txt", "Old\n$G\n", "123456789", "#D 123456789\n$G\n");
        row("a.txt", "$1 ED=7.1\n", "New", "$1 ED=7.1 # New\n");
        row("a.sdk", "$G\n", "New", "#D New\n$G\n");
        row("a.sdk", "#AMe\n#DOld\n#LHard\n$G\n", "New", "#AMe\n#DNew\n#LHard\n$G\n");
        row("a.csv", "level,title,puzzle\neasy,Old,$1\n", "=A1, \"B\"",
            "level,title,puzzle\neasy,\"'=A1, \"\"B\"\"\",$1\n");
    }

    void aNewTitleTakesThePlaceOfTheOld()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, before);
        QFETCH(QString, title);
        QFETCH(QByteArray, after);
        open(name, before);
        m_document.setTitle(title);
        QCOMPARE(saved(), filled(after));
        openNow(m_document, m_path);
        QCOMPARE(m_document.title(), title);
    }

    void aPlainListStaysPlainAndSaysSo()
    {
        open("plain.sdm", "$1\n$2\n");
        m_document.setTitle("Warm-up");
        QCOMPARE(saved(), "lacks titles");
        QCOMPARE(readFile(m_path), numberedList(2));
        m_path = m_folder.filePath("plain.txt");
        QCOMPARE(saved(), filled("$1 # Warm-up\n$2\n"));
    }

    void aTitleMovesCopiesAndGoesWithItsPuzzle()
    {
        open("a.txt", "$1\nHomework\n$2\nExtra\n$3\n");
        m_document.movePuzzles({1}, 0);
        m_document.duplicatePuzzles({0});
        m_document.removePuzzles({3});
        const QStringList expected{"Homework", "Homework", ""};
        QCOMPARE(titles(), expected);
        QCOMPARE(saved(), filled("Homework\n$2\nHomework\n$2\n\n$1\n"));
        openNow(m_document, m_path);
        QCOMPARE(titles(), expected);
    }

    void appendingKeepsTitles()
    {
        open("b.sdk", "#DExtra\n$G\n");
        open("a.txt", "$1 Warm-up\n");
        Loader loader(m_document);
        loader.append(m_folder.filePath("b.sdk"));
        awaitResult<ReadSummary>(loader, &Loader::finished);
        QCOMPARE(saved(), filled("$1 Warm-up\n") + sample::easy.data() + " # Extra\n");
    }

    void aPastedPuzzleBringsItsOwnTitleOrNone()
    {
        open("a.txt", "$1 Warm-up\n$2 Homework\n");
        Loader loader(m_document);
        loader.paste(numberedLine(3));
        m_document.insertEmptyPuzzle(3);
        loader.paste(numberedLine(1) + " # Pasted");
        QCOMPARE(saved(), filled("$1 Warm-up\n$2 Homework\n$3\n$1 # Pasted\n"));
        m_document.undoStack()->setIndex(0);
        QCOMPARE(titles(), (QStringList{"Warm-up", "Homework"}));
    }

    void aCorrectedClueKeepsTheTitle()
    {
        open("a.txt", "$1 Warm-up\n");
        setClue(m_document, 80, 2);
        QCOMPARE(saved(), filled("$2 Warm-up\n"));
    }

    void theListAsCsvHasNoFormulasAndReadsBack()
    {
        open("a.txt", QByteArray(sample::easy.data()) + " # =1+1\n$1 # @a, \"b\"\n");
        const QString path = m_folder.filePath("list.csv");
        exportNow(m_document, path,
                  std::bind_front(writeListing, m_document.collection(), PuzzleIndices{1, 0}));
        const QList<QByteArray> rows = readFile(path).split('\n');
        QCOMPARE(rows[1],
                 "2,\"'@a, \"\"b\"\"\"," + numberedLine(1).replace('0', '.') + ",1,multiple,,,,\r");
        QVERIFY(rows[2].startsWith("1,'=1+1,..4") && rows[2].contains(",36,unique,1.2,easy,"));
        openNow(m_document, path);
        QCOMPARE(titles(), (QStringList{"@a, \"b\"", "=1+1"}));
    }

    void disguisedCopiesAreRepeatsAndTheTitledOneStays()
    {
        std::mt19937 random(3);
        const auto copyOf = [&](std::string_view sdm) {
            return QByteArray::fromStdString(GridPermutation(random)(gridOf(sdm)).toSdm());
        };
        open("a.txt", copyOf(sample::easy) + '\n' + copyOf(sample::hard) + '\n'
                          + copyOf(sample::easy) + " Mine\n" + copyOf(sample::hard));
        const Repeats repeats = findRepeats(m_document.collection(), {}, {});
        QCOMPARE(repeats.indices, (PuzzleIndices{0, 3}));
        QCOMPARE(repeats.disguised, 2);
    }
};

CROSSHATCH_TEST_SUITE(TitledSavingTest)

} // namespace crosshatch::internal

#include "titled_saving_test.moc"
