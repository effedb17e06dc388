#include "ui/model/document/stored_file.h"

#include <QFileInfo>

namespace crosshatch::internal {

std::optional<Format> formatNamedBy(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "sdm")
        return Format::Sdm;
    if (suffix == "sdk")
        return Format::Sdk;
    if (suffix == "ss")
        return Format::Ss;
    return std::nullopt;
}

} // namespace crosshatch::internal
