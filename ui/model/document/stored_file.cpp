#include "ui/model/document/stored_file.h"

#include <QFile>
#include <QFileInfo>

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

std::optional<Format> formatNamedBy(const QString& path)
{
    return formatOwning(QFileInfo(path).suffix().toLower().toStdString());
}

} // namespace crosshatch::internal
