#include "tests/support/documents.h"
#include "tests/support/suite.h"
#include "tests/widgets/window_driver.h"
#include "ui/widgets/collection/collection_panel.h"
#include "ui/widgets/files/file_actions.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QMimeData>
#include <QRegularExpression>

namespace crosshatch::internal {

/// Every kind of file arrives alike by Open, Append, Paste and drop.
class WaysInTest : public QObject {
    Q_OBJECT

    std::optional<WindowDriver> m_driver;

    Document& document() { return m_driver->window().document(); }
    QString notice() { return m_driver->child<NoticeBar>().text(); }

    QStringList puzzles()
    {
        QStringList lines;
        const Collection& collection = document().collection();
        for (int index : collection.allPuzzles())
            lines << QString::fromStdString(collection.puzzle(index).clues().unpacked().toSdm());
        return lines;
    }

    void drop(const QMimeData& content)
    {
        const QPoint middle = m_driver->window().rect().center();
        QDragEnterEvent enter(middle, Qt::CopyAction, &content, {}, {});
        QApplication::sendEvent(&m_driver->window(), &enter);
        QDropEvent release(middle, Qt::CopyAction, &content, {}, {});
        QApplication::sendEvent(&m_driver->window(), &release);
    }

    /// Drops the content, and then pastes it, each time into an empty window.
    void dropAndPaste(std::unique_ptr<QMimeData> content, const QStringList& expected)
    {
        document().clear();
        drop(*content);
        QTRY_COMPARE(puzzles(), expected);
        QTRY_VERIFY(document().file().wasReadWhole);
        document().clear();
        QApplication::clipboard()->setMimeData(content.release());
        m_driver->trigger("paste");
        QTRY_COMPARE(puzzles(), expected);
    }

private slots:
    void initTestCase() { m_driver.emplace(); }
    void cleanupTestCase() { m_driver.reset(); }

    void everySampleArrives_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QStringList>("expected");
        for (const QFileInfo& file : QDir(dataPath("formats")).entryInfoList(QDir::Files)) {
            if (file.suffix() == "expect" || file.suffix() == "solution")
                continue;
            const QStringList expected =
                QString(readFile(file.dir().filePath(file.baseName() + ".expect")))
                    .split(u'\n')
                    .filter(QRegularExpression("^[0-9]{81}$"));
            if (!expected.empty())
                QTest::newRow(qPrintable(file.fileName())) << file.filePath() << expected;
        }
    }

    /// A dropped file is opened, and a pasted one is appended.
    void everySampleArrives()
    {
        QFETCH(QString, path);
        QFETCH(QStringList, expected);
        auto file = std::make_unique<QMimeData>();
        file->setUrls({QUrl::fromLocalFile(path)});
        dropAndPaste(std::move(file), expected);

        if (const QByteArray bytes = readFile(path); bytes.isValidUtf8() && !bytes.contains('\0')) {
            auto text = std::make_unique<QMimeData>();
            text->setText(bytes);
            dropAndPaste(std::move(text), expected);
        }
    }

    void aCopiedTableKeepsItsEmptyCells()
    {
        QString html = "<meta charset='utf-8'><table>";
        QString plain;
        for (Cell cell : CellSet::all()) {
            const QString digit = QString(QChar(sample::hard[cell.index()])).remove(u'0');
            html += (cell.column() == 0 ? "<tr><td>" : "<td>") + digit + "</td>";
            plain += digit + (cell.column() == 8 ? "\n" : "");
        }
        auto content = std::make_unique<QMimeData>();
        content->setText(plain);
        content->setHtml(html + "</table>");
        dropAndPaste(std::move(content), {sample::hard.data()});
    }

    void theListCountsCandidatesThatArePartOfAPuzzle()
    {
        openNow(document(), dataPath("formats/sukaku_grid.txt"));
        const SummaryCache& list = m_driver->child<CollectionPanel>().model().summaries();
        const ItemId puzzle = document().collection().puzzlePlacement(0).id;
        QTRY_VERIFY(list.summaryOf(puzzle).isRated);
        QCOMPARE(list.summaryOf(puzzle).verdict, Verdict::Unique);
    }

    void aNameThatIsNotUtf8IsNotCalledMissing()
    {
        document().clear();
        m_driver->window().files().open(QFile::decodeName("caf\xe9.sdm"));
        QTRY_VERIFY2(notice().contains("UTF-8"), qPrintable(notice()));
    }
};

CROSSHATCH_TEST_SUITE(WaysInTest)

} // namespace crosshatch::internal

#include "ways_in_test.moc"
