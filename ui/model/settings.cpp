#include "ui/model/settings.h"

#include <QStandardPaths>

namespace crosshatch::internal {
namespace {

constexpr Setting<int> settingsVersion{"version", 0};
constexpr int currentSettingsVersion = 1;

} // namespace

QString Settings::defaultPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation)
           + "/crosshatch/settings.ini";
}

Settings::Settings(const QString& path)
    : m_store(path, QSettings::IniFormat)
{
    if (get(settingsVersion) < currentSettingsVersion)
        set(settingsVersion, currentSettingsVersion);
}

} // namespace crosshatch::internal
