#include "ui/widgets/files/recent_files.h"

#include <QDir>

namespace crosshatch::internal {
namespace {

const Setting<QStringList> recentFilesSetting{"files/recent"};
const Setting<QVariantMap> puzzleCountsSetting{"files/puzzleCounts"};
constexpr int maxRecentFiles = 9;

} // namespace

RecentFiles::RecentFiles(Settings& settings, QMenu* menu)
    : QObject(menu)
    , m_settings(settings)
    , m_menu(menu)
{
    menu->setObjectName("recentFiles");
    connect(menu, &QMenu::aboutToShow, this, &RecentFiles::rebuild);
    rebuild();
}

QStringList RecentFiles::paths() const
{
    return m_settings.get(recentFilesSetting).mid(0, maxRecentFiles);
}

void RecentFiles::add(const QString& path)
{
    QStringList latest = paths();
    latest.removeAll(path);
    latest.prepend(path);
    store(latest.mid(0, maxRecentFiles));
}

void RecentFiles::choose(const QString& path)
{
    if (QStringList rest = paths(); !QFileInfo::exists(path) && rest.removeAll(path) > 0)
        store(rest);
    emit chosen(path);
}

int RecentFiles::puzzleCountOf(const QString& path) const
{
    return m_settings.get(puzzleCountsSetting).value(path).toInt();
}

void RecentFiles::setPuzzleCount(const QString& path, int count)
{
    QVariantMap counts = m_settings.get(puzzleCountsSetting);
    counts[path] = count;
    m_settings.set(puzzleCountsSetting, counts);
}

QString RecentFiles::latestFolder() const
{
    return paths().empty() ? QDir::currentPath() : QFileInfo(paths().front()).path();
}

void RecentFiles::store(const QStringList& paths)
{
    m_settings.set(recentFilesSetting, paths);
    QVariantMap counts = m_settings.get(puzzleCountsSetting);
    counts.removeIf([&paths](QVariantMap::iterator entry) { return !paths.contains(entry.key()); });
    m_settings.set(puzzleCountsSetting, counts);
    // Not at once: one of the actions may be the cause of this call.
    QMetaObject::invokeMethod(this, &RecentFiles::rebuild, Qt::QueuedConnection);
}

void RecentFiles::rebuild()
{
    m_menu->clear();
    for (int number = 1; const QString& path : paths()) {
        QString shown =
            m_menu->fontMetrics().elidedText(QDir::toNativeSeparators(path), Qt::ElideMiddle, 480);
        shown.replace(u'&', "&&").replace(u'\t', u' ');
        m_menu->addAction(QStringLiteral("&%1  %2").arg(QString::number(number++), shown), this,
                          [this, path] { choose(path); });
    }
    m_menu->addSeparator();
    m_menu->addAction(tr("&Clear List"), this, [this] { store({}); });
    m_menu->menuAction()->setEnabled(!paths().empty());
    emit changed();
}

} // namespace crosshatch::internal
