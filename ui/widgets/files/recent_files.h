#pragma once

#include "ui/model/settings/settings.h"

#include <QMenu>

namespace crosshatch::internal {

/// The menu of files lately opened or saved.
class RecentFiles : public QMenu {
    Q_OBJECT

public:
    RecentFiles(Settings& settings, QWidget* parent);

    void add(const QString& path);
    /// Where a file dialog should start.
    QString latestFolder() const;

signals:
    void chosen(const QString& path);

private:
    void store(const QStringList& paths);
    void rebuild();

    Settings& m_settings;
};

} // namespace crosshatch::internal
