#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QFontDatabase>
#include <QProcess>
#include <QRawFont>
#include <QScreen>
#include <QStandardPaths>
#include <QStyle>

namespace crosshatch::internal {

/// Shows that nothing of the desktop reaches a test.
class EnvironmentTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_usersHome;

    /// The variables of a desktop that differs from the tests' own in every way.
    QStringList foreignDesktop() const
    {
        return {"PATH=" + qEnvironmentVariable("PATH"),
                "HOME=" + m_usersHome.path(),
                "XDG_CONFIG_HOME=" + m_usersHome.path(),
                "XDG_DATA_HOME=" + m_usersHome.path(),
                "XDG_CACHE_HOME=" + m_usersHome.path(),
                "XDG_RUNTIME_DIR=" + m_usersHome.path(),
                "XDG_CURRENT_DESKTOP=KDE",
                "FONTCONFIG_FILE=" + m_usersHome.filePath("fonts.conf"),
                "LANG=de_DE.UTF-8",
                "LANGUAGE=de",
                "LC_NUMERIC=fr_FR.UTF-8",
                "TZ=JST-9",
                "QT_QPA_PLATFORM=minimal",
                "QT_QPA_PLATFORMTHEME=kde",
                "QT_STYLE_OVERRIDE=windows",
                "QT_SCALE_FACTOR=2",
                "QT_FONT_DPI=144"};
    }

    /// Returns the output, or fails the test with it.
    QString runOnForeignDesktop(const QString& program, const QStringList& arguments) const
    {
        QStringList environment = foreignDesktop();
        for (const QString& variable : QProcess::systemEnvironment())
            if (variable.contains("PLUGIN_PATH=") || variable.startsWith("LD_"))
                environment << variable;
        QProcess process;
        process.setEnvironment(environment);
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(program, arguments);
        const bool ended =
            process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
        QString output = process.readAll();
        if (!ended || process.exitCode() != 0)
            QTest::qFail(qPrintable(output), __FILE__, __LINE__);
        return output;
    }

private slots:
    void initTestCase()
    {
        writeFile(m_usersHome.filePath("fonts.conf"), R"(<fontconfig>
            <dir>/usr/share/fonts</dir>
            <cachedir prefix="xdg">fontconfig</cachedir>
            <match><edit name="family" binding="strong"><string>DejaVu Serif</string></edit></match>
        </fontconfig>)");
    }

    void onlyTheTestsFontsAreSeen()
    {
        const QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
        QCOMPARE(QRawFont::fromFont(QApplication::font()).familyName(), "DejaVu Sans");
        QCOMPARE(QRawFont::fromFont(fixed).familyName(), "DejaVu Sans Mono");
        QCOMPARE(QRawFont::fromFont(QFont("DejaVu Serif")).familyName(), "DejaVu Sans");
        QCOMPARE(QFontDatabase::styles("DejaVu Sans").size(), 2);
    }

    void theScreenAndStyleAreQtsOwn()
    {
        QCOMPARE(QApplication::platformName(), "offscreen");
        QCOMPARE(QApplication::style()->name(), "fusion");
        QCOMPARE(QApplication::primaryScreen()->devicePixelRatio(), 1.0);
        QCOMPARE(QApplication::primaryScreen()->logicalDotsPerInch(), 96.0);
    }

    void theLocaleAndTimeZoneAreNeutral()
    {
        QVERIFY(QLocale::system().uiLanguages().filter("de").empty());
        QCOMPARE(QLocale().decimalPoint(), ".");
        QCOMPARE(QDateTime::currentDateTime().offsetFromUtc(), 0);
    }

    void theHomeIsTemporary()
    {
        const QString home = QDir::tempPath() + "/crosshatch-home-";
        QVERIFY(QDir::homePath().startsWith(home));
        for (const auto folder :
             {QStandardPaths::GenericConfigLocation, QStandardPaths::GenericDataLocation,
              QStandardPaths::GenericCacheLocation, QStandardPaths::RuntimeLocation})
            QVERIFY(QStandardPaths::writableLocation(folder).startsWith(home));
    }

    void allThatHoldsOnAForeignDesktop()
    {
        const QString output = runOnForeignDesktop(
            QCoreApplication::applicationFilePath(),
            {"environment_test", "onlyTheTestsFontsAreSeen", "theScreenAndStyleAreQtsOwn",
             "theLocaleAndTimeZoneAreNeutral", "theHomeIsTemporary"});
        QVERIFY2(output.contains("6 passed"), qPrintable(output));
    }

    void aScriptKeepsNothingOfAForeignDesktop()
    {
        const QTemporaryDir home;
        const QStringList variables =
            runOnForeignDesktop("bash", {"-c", R"(source "$0" && pin_environment "$1" && env)",
                                         sourcePath("tests/support/environment.sh"), home.path()})
                .split('\n');
        for (const QString& variable : foreignDesktop())
            QVERIFY2(variable.startsWith("PATH=") || !variables.contains(variable),
                     qPrintable(variable));
        for (const char* name : {"LC_ALL", "TZ"})
            QVERIFY2(variables.contains(name + ('=' + qEnvironmentVariable(name))), name);
        QVERIFY(variables.contains("HOME=" + home.path()));
    }
};

CROSSHATCH_TEST_SUITE(EnvironmentTest)

} // namespace crosshatch::internal

#include "environment_test.moc"
