#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "ui/model/settings/settings.h"

#include <QTemporaryDir>

namespace crosshatch::internal {

class SettingsTest : public QObject {
    Q_OBJECT

    static constexpr Setting<int> version{"version", 0};
    static constexpr Setting<int> count{"test/count", 7};

    QTemporaryDir m_folder;

    QString fileWith(const QByteArray& bytes) const
    {
        QString path = m_folder.filePath(QTest::currentTestFunction());
        writeFile(path, bytes);
        return path;
    }

private slots:
    void persistsWithItsVersion()
    {
        const QString path = m_folder.filePath("new folder/settings.ini");
        Settings(path).set(count, 3);
        QCOMPARE(readFile(path), "[General]\nversion=1\n\n[test]\ncount=3\n");
    }

    void readsVersionOne()
    {
        const Settings settings(fileWith(readFile(dataPath("settings-1.ini"))));
        QCOMPARE(settings.get(Setting<QStringList>{"files/recent"}),
                 (QStringList{"/puzzles/week end.sdm", "/puzzles/énigmes, faciles.sdk"}));
    }

    void aValueOfTheWrongTypeGivesTheFallback()
    {
        QCOMPARE(Settings(fileWith("[test]\ncount=many\n")).get(count), 7);
    }

    void aLaterVersionIsNotMarkedDown()
    {
        QCOMPARE(Settings(fileWith("version=9\n")).get(version), 9);
    }

    void aDamagedFileIsSetAside()
    {
        const QByteArray damaged("[test]\ncount=3\n\x01\xff\0\0 garbage\n[cut", 32);
        const QString path = fileWith(damaged);
        QCOMPARE(Settings(path).get(count), 7);
        QCOMPARE(readFile(path + ".damaged"), damaged);
        Settings(path).set(count, 4);
        QCOMPARE(Settings(path).get(count), 4);
    }
};

CROSSHATCH_TEST_SUITE(SettingsTest)

} // namespace crosshatch::internal

#include "settings_test.moc"
