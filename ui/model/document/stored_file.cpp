#include "ui/model/document/stored_file.h"

#include <QFile>
#include <QFileInfo>

#include <algorithm>
#include <filesystem>

namespace crosshatch::internal {

bool StoredFile::isAt(const QString& otherPath) const
{
    if (path.isEmpty())
        return false;
    std::error_code noSuchFile;
    return QFileInfo(path).absoluteFilePath() == QFileInfo(otherPath).absoluteFilePath()
           || std::filesystem::equivalent(QFile::encodeName(path).toStdString(),
                                          QFile::encodeName(otherPath).toStdString(), noSuchFile);
}

QString extensionOf(const QString& path)
{
    return QFileInfo(path).suffix().toLower();
}

bool namesReadOnlyKind(const QString& path)
{
    return std::ranges::count(readOnlyExtensions, extensionOf(path).toStdString()) > 0;
}

std::optional<Format> formatNamedBy(const QString& path)
{
    return formatOwning(extensionOf(path).toStdString());
}

} // namespace crosshatch::internal
