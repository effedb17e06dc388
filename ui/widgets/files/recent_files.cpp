#include "ui/widgets/files/recent_files.h"

#include <QDir>

namespace crosshatch::internal {
namespace {

const Setting<QStringList> recentFilesSetting{"files/recent"};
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

void RecentFiles::add(const QString& path)
{
    QStringList paths = m_settings.get(recentFilesSetting);
    paths.removeAll(path);
    paths.prepend(path);
    store(paths.mid(0, maxRecentFiles));
}

QString RecentFiles::latestFolder() const
{
    const QStringList paths = m_settings.get(recentFilesSetting);
    return paths.empty() ? QDir::currentPath() : QFileInfo(paths.front()).path();
}

void RecentFiles::store(const QStringList& paths)
{
    m_settings.set(recentFilesSetting, paths);
    // Not at once: one of the actions may be the cause of this call.
    QMetaObject::invokeMethod(this, &RecentFiles::rebuild, Qt::QueuedConnection);
}

void RecentFiles::rebuild()
{
    m_menu->clear();
    const QStringList paths = m_settings.get(recentFilesSetting).mid(0, maxRecentFiles);
    for (int number = 1; const QString& path : paths) {
        QString shown =
            m_menu->fontMetrics().elidedText(QDir::toNativeSeparators(path), Qt::ElideMiddle, 480);
        shown.replace(u'&', "&&").replace(u'\t', u' ');
        m_menu->addAction(QStringLiteral("&%1  %2").arg(QString::number(number++), shown), this,
                          [this, path] { emit chosen(path); });
    }
    m_menu->addSeparator();
    m_menu->addAction(tr("&Clear List"), this, [this] { store({}); });
    m_menu->menuAction()->setEnabled(!paths.empty());
}

} // namespace crosshatch::internal
