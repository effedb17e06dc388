#pragma once

#include "ui/model/settings/settings.h"

#include <QMenu>

namespace crosshatch::internal {

/// Fills a menu with the files lately opened or saved.
class RecentFiles : public QObject {
    Q_OBJECT

public:
    RecentFiles(Settings& settings, QMenu* menu);

    void add(const QString& path);
    /// Where a file dialog should start.
    QString latestFolder() const;

signals:
    void chosen(const QString& path);

private:
    void store(const QStringList& paths);
    void rebuild();

    Settings& m_settings;
    QMenu* m_menu;
};

} // namespace crosshatch::internal
