#include "tests/support/fixtures.h"

#include <QDir>
#include <QFile>

namespace crosshatch::internal {

Grid gridOf(std::string_view sdm)
{
    const std::optional<Grid> grid = Grid::fromSdm(sdm);
    if (!grid)
        qFatal("Not an SDM string: %s", std::string(sdm).c_str());
    return *grid;
}

QString sourcePath(const QString& relativePath)
{
    return QDir(SOURCE_DIR).filePath(relativePath);
}

QString dataPath(const QString& name)
{
    return sourcePath("tests/data/" + name);
}

QString corpusPath(const QString& name)
{
    const QString folder = qEnvironmentVariable("CROSSHATCH_CORPUS", "../shared/puzzles");
    return QDir(sourcePath(folder)).filePath(name);
}

int roundsOf(int full)
{
    return qEnvironmentVariableIsSet("CROSSHATCH_FEW_ROUNDS") ? (full + 9) / 10 : full;
}

QByteArray readFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return file.readAll();
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        qFatal("Cannot write %s", qPrintable(path));
}

} // namespace crosshatch::internal
