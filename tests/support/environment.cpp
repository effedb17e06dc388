#include "tests/support/environment.h"

#include "tests/support/fixtures.h"

#include <QProcessEnvironment>
#include <QRegularExpression>

#include <algorithm>
#include <cstdlib>

namespace crosshatch::internal {
namespace {

void forgetTheDesktop()
{
    const QRegularExpression ofDesktop("^(QT_|LC_|LANG|XDG_|FONTCONFIG_|FC_|FREETYPE_|KDE_|GNOME_|"
                                       "GTK_|DESKTOP_SESSION|DBUS_SESSION_"
                                       "|AT_SPI_|DISPLAY$|WAYLAND_)");
    for (const QString& name : QProcessEnvironment::systemEnvironment().keys())
        // Some installations of Qt find their plug-ins only by such a path.
        if (name.contains(ofDesktop) && !name.endsWith("PLUGIN_PATH"))
            qunsetenv(qPrintable(name));
}

QStringList capturesIn(const QString& text, const QString& pattern)
{
    QStringList captures;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text))
        captures << match.captured(1);
    return captures;
}

void requireFontsOf(const QString& configurationPath)
{
    const QString configuration = readFile(configurationPath);
    const QStringList folders = capturesIn(configuration, "<dir>(.+)</dir>");
    for (const QString& file : capturesIn(configuration, R"(<glob>\*/(.+)</glob>)")) {
        const auto holdsIt = [&file](const QString& folder) { return QDir(folder).exists(file); };
        if (std::ranges::any_of(folders, holdsIt))
            continue;
        qCritical(
            "The tests need the font %s. Install DejaVu (fonts-dejavu-core on Debian), or add "
            "its folder to %s.",
            qPrintable(file), qPrintable(configurationPath));
        std::exit(EXIT_FAILURE);
    }
}

} // namespace

PinnedEnvironment::PinnedEnvironment()
{
    forgetTheDesktop();
    const QString fonts = sourcePath("tests/support/fonts.conf");
    qputenv("FONTCONFIG_FILE", QFile::encodeName(fonts));
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("TZ", "UTC");
    requireFontsOf(fonts);

    m_home.emplace(QDir::temp().filePath("crosshatch-home-XXXXXX"));
    if (!m_home->isValid())
        qFatal("Cannot make a home for the tests: %s", qPrintable(m_home->errorString()));
    qputenv("HOME", QFile::encodeName(m_home->path()));
    qputenv("XDG_RUNTIME_DIR", QFile::encodeName(m_home->path()));
}

} // namespace crosshatch::internal
