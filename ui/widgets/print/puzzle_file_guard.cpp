#include "ui/widgets/print/puzzle_file_guard.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace crosshatch::internal {

QString reasonToSpare(const QString& path, const Document& open)
{
    const QFileInfo file(path);
    const QString target = file.exists() ? file.canonicalFilePath() : path;
    if (!open.comesFrom(path) && !formatNamedBy(target) && !namesReadOnlyKind(target))
        return {};
    return QCoreApplication::translate("PuzzleFileGuard",
                                       "%1 names a file of puzzles. Choose another name.")
        .arg(file.fileName());
}

} // namespace crosshatch::internal
