#include "tests/support/documents.h"
#include "tests/support/suite.h"
#include "ui/model/files/text_writer.h"

#include <QDir>
#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <csignal>

#include <sys/resource.h>
#include <sys/stat.h>

namespace crosshatch::internal {

/// Saving when the disk, the folder or another program is against it.
class SaveFailureTest : public QObject {
    Q_OBJECT

    using Status = WriteResult::Status;

    std::optional<QTemporaryDir> m_folder;
    Document m_document;
    QString m_path;
    const QByteArray m_original = numberedList(100);

    /// For a child process, where limits and identity can be changed for good.
    bool failsBecause(const char* cause) const
    {
        const WriteResult result = writeText(m_document.collection(), {m_path});
        return result.status == Status::Failed && result.cause.contains(cause);
    }

    /// Root ignores permissions.
    static bool becomeOrdinaryUser()
    {
        constexpr uid_t nobody = 65534;
        return geteuid() != 0 || (setgid(nobody) == 0 && setuid(nobody) == 0);
    }

    void verifyUntouched() const
    {
        QCOMPARE(readFile(m_path), m_original);
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
    }

private slots:
    void init()
    {
        m_folder.emplace();
        m_path = m_folder->filePath("mes énigmes 100% %1.sdm");
        writeFile(m_path, m_original);
        openNow(m_document, m_path);
        setClue(m_document, 0, 7);
    }

    void aPathMayHaveSpacesAndAccents()
    {
        QCOMPARE(saveNow(m_document, m_path).status, Status::Written);
        QCOMPARE(readFile(m_path), '7' + m_original.mid(1));
    }

    void aFullDiskLeavesTheOldFileWhole()
    {
        const pid_t child = startChild([this] {
            const rlimit room{4000, 4000};
            std::signal(SIGXFSZ, SIG_IGN);
            return setrlimit(RLIMIT_FSIZE, &room) == 0 && failsBecause("too large");
        });
        QCOMPARE(statusOfChild(child), 0);
        verifyUntouched();
    }

    void readOnlyIsRespected_data()
    {
        QTest::addColumn<int>("folderMode");
        QTest::addColumn<int>("fileMode");
        QTest::newRow("folder") << 0555 << 0666;
        QTest::newRow("file") << 0777 << 0444;
    }

    void readOnlyIsRespected()
    {
        QFETCH(int, folderMode);
        QFETCH(int, fileMode);
        const QByteArray folder = QFile::encodeName(m_folder->path());
        QCOMPARE(chmod(QFile::encodeName(m_path).constData(), fileMode), 0);
        QCOMPARE(chmod(folder.constData(), folderMode), 0);
        const int status = statusOfChild(
            startChild([this] { return becomeOrdinaryUser() && failsBecause("read-only"); }));
        chmod(folder.constData(), 0700);
        QCOMPARE(status, 0);
        verifyUntouched();
    }

    void aVanishedFolderLeavesTheWorkUnsaved()
    {
        m_folder->remove();
        const WriteResult result = saveNow(m_document, m_path);
        QCOMPARE(result.status, Status::Failed);
        QCOMPARE(result.cause, "The folder does not exist.");
        QVERIFY(m_document.isModified());
    }

    void aVanishedFileIsWrittenAgain()
    {
        QFile::remove(m_path);
        saveNow(m_document, m_path);
        QCOMPARE(readFile(m_path), '7' + m_original.mid(1));
    }

    void aLinkStaysALink()
    {
        const QString link = m_folder->filePath("link.sdm");
        QVERIFY(QFile::link(m_path, link));
        openNow(m_document, link);
        setClue(m_document, 0, 3);
        saveNow(m_document, link);
        QVERIFY(QFileInfo(link).isSymLink());
        QCOMPARE(readFile(m_path), '3' + m_original.mid(1));
    }

    void aChangeOfTheSameSizeAndTimeIsNoticed()
    {
        const QDateTime time = QFileInfo(m_path).lastModified();
        const QByteArray theirs = '9' + m_original.mid(1);
        writeFile(m_path, theirs);
        QFile file(m_path);
        QVERIFY(file.open(QIODevice::Append)
                && file.setFileTime(time, QFile::FileModificationTime));

        QCOMPARE(saveNow(m_document, m_path).status, Status::ChangedOnDisk);
        QCOMPARE(readFile(m_path), theirs);
        QCOMPARE(saveNow(m_document, m_path, true).status, Status::Written);
        m_document.undoStack()->undo();
        QCOMPARE(saveNow(m_document, m_path).status, Status::Written);
    }

    void aCancelledSaveWritesNothing()
    {
        // Not on the stack, where g++ 12 wrongly warns about its constructor.
        const auto stop = std::make_shared<std::stop_source>();
        const WriteRequest request{.path = m_path,
                                   .report = [stop](int) { stop->request_stop(); },
                                   .stop = stop->get_token()};
        QCOMPARE(writeText(m_document.collection(), request).status, Status::Cancelled);
        verifyUntouched();
    }

    void twoHundredKillsLeaveTheOldOrTheNewFile()
    {
        // More than one chunk, so that a kill can fall between two writes. Comments make it up,
        // which leaves most of the time to the file system.
        const QByteArray oldText = (m_original + QByteArray(200'000, '#') + '\n').repeated(3);
        const QByteArray newText = '7' + oldText.mid(1);
        writeFile(m_path, oldText);
        openNow(m_document, m_path);
        const Collection oldCollection = m_document.collection();
        setClue(m_document, 0, 7);
        QElapsedTimer clock;
        clock.start();
        writeText(oldCollection, {m_path});
        const auto saveMicroseconds = static_cast<int>(clock.nsecsElapsed() / 1000);

        QRandomGenerator random(200);
        for (int kills = 0; kills < 200; ++kills) {
            const pid_t child = startChild([&] {
                while (writeText(m_document.collection(), {m_path}).status == Status::Written
                       && writeText(oldCollection, {m_path}).status == Status::Written) {
                }
                return false;
            });
            usleep(random.bounded(2 * saveMicroseconds));
            kill(child, SIGKILL);
            QVERIFY(WIFSIGNALED(statusOfChild(child)));
            const QByteArray found = readFile(m_path);
            QVERIFY(found == oldText || found == newText);
        }
    }
};

CROSSHATCH_TEST_SUITE(SaveFailureTest)

} // namespace crosshatch::internal

#include "save_failure_test.moc"
