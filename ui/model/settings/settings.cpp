#include "ui/model/settings/settings.h"

#include <QFile>
#include <QStandardPaths>

namespace crosshatch::internal {
namespace {

constexpr Setting<int> settingsVersion{"version", 0};
constexpr int currentSettingsVersion = 1;

/// Moves a file that cannot be parsed out of the way, where its owner can still look into it.
const QString& withoutDamage(const QString& path)
{
    const QSettings stored(path, QSettings::IniFormat);
    // Sections are parsed only when they are asked for.
    stored.allKeys();
    if (stored.status() == QSettings::FormatError) {
        QFile::remove(path + ".damaged");
        QFile::rename(path, path + ".damaged");
    }
    return path;
}

} // namespace

QString Settings::defaultPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation)
           + "/crosshatch/settings.ini";
}

Settings::Settings(const QString& path)
    : m_store(withoutDamage(path), QSettings::IniFormat)
{
    if (get(settingsVersion) < currentSettingsVersion)
        set(settingsVersion, currentSettingsVersion);
}

} // namespace crosshatch::internal
