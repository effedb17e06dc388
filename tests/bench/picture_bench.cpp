// Reads labelled pictures, and counts the grids that come out right:
//     picture_bench [--vary] [--save FOLDER] FOLDER...
// Each folder has a labels.tsv with a line for each grid: the file, the clues or "none", and
// optionally the clues together with the player's digits. --vary first turns, tilts and enlarges
// each picture. --save writes each straightened grid under the name of its labels, for training.

#include "tests/support/fixtures.h"
#include "ui/picture/picture_reader.h"

#include <QBuffer>
#include <QCommandLineParser>
#include <QDir>
#include <QPainter>

#include <cstdio>
#include <ctime>
#include <map>
#include <random>

using namespace crosshatch::internal;

namespace {

struct Label {
    Grid clues;
    Grid digits;
};

struct Tally {
    int pictures = 0;
    int digitsRight = 0;
    int cluesRight = 0;
    int wholeRight = 0;
    int missed = 0;
    int wrongUnmarked = 0;
    int withEntries = 0;
    int entriesToldApart = 0;
    int rightButMarked = 0;
    double seconds = 0;
    double slowest = 0;
};

std::map<QString, std::vector<Label>> labelsIn(const QDir& folder)
{
    std::map<QString, std::vector<Label>> labels;
    for (const QByteArray& line : readFile(folder.filePath("labels.tsv")).trimmed().split('\n')) {
        const QByteArrayList fields = line.trimmed().split('\t');
        std::vector<Label>& grids = labels[fields[0]];
        if (fields[1] != "none")
            grids.push_back({gridOf(fields[1].toStdString()), gridOf(fields.last().toStdString())});
    }
    return labels;
}

/// As a 12-megapixel camera would see the picture on a desk, from any side and from a slant.
QByteArray varied(const QByteArray& bytes, std::mt19937& random)
{
    const auto within = [&](double limit) {
        return std::uniform_real_distribution(-limit, limit)(random);
    };
    const QImage picture = QImage::fromData(bytes);
    QImage photo(4000, 3000, QImage::Format_RGB32);
    photo.fill(QColor(120, 100, 80));
    QTransform view(1, 0, within(0.3), 0, 1, within(0.3), 0, 0, 1);
    const double scale = 1 / std::hypot(picture.width(), picture.height());
    view = QTransform::fromTranslate(-picture.width() / 2.0, -picture.height() / 2.0)
           * QTransform::fromScale(scale, scale) * view
           * QTransform().rotate(within(180)).scale(2900, 2900)
           * QTransform::fromTranslate(2000, 1500);
    QPainter painter(&photo);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setTransform(view);
    painter.drawImage(0, 0, picture);
    painter.end();
    QBuffer file;
    photo.save(&file, "JPEG", 90);
    return file.data();
}

Grid digitsOf(const Position& position)
{
    Grid digits = position.clues;
    for (Cell cell : position.entries.filledCells())
        digits.set(cell, position.entries[cell]);
    return digits;
}

/// Each wrong cell as r1c2:label>read, with + before a player's digit and ? after a marked cell.
QString faultsOf(const GridReading& grid, const Label& label)
{
    const auto text = [](const Grid& clues, const Grid& digits, Cell cell) {
        return (digits[cell] && !clues[cell] ? "+" : "") + QString::number(digits.value(cell));
    };
    QString faults;
    const Grid digits = digitsOf(grid.position);
    for (Cell cell : CellSet::all()) {
        const QString wanted = text(label.clues, label.digits, cell);
        const QString read = text(grid.position.clues, digits, cell);
        if (wanted != read)
            faults += QString(" r%1c%2:").arg(cell.row() + 1).arg(cell.column() + 1) + wanted + '>'
                      + read + ((grid.doubtful | grid.corrected).contains(cell) ? "?" : "");
    }
    return faults;
}

void score(const QString& name, const std::vector<GridReading>& grids,
           const std::vector<Label>& labels, Tally& tally)
{
    ++tally.pictures;
    const bool hasEntries =
        std::ranges::any_of(labels, [](const Label& each) { return each.clues != each.digits; });
    tally.withEntries += hasEntries;
    if (grids.size() != labels.size()) {
        ++tally.missed;
        std::printf("  %s: %zu grids, not %zu\n", qPrintable(name), grids.size(), labels.size());
        return;
    }
    bool areCluesRight = true;
    bool areDigitsRight = true;
    bool isMarked = false;
    for (std::size_t index = 0; index < grids.size(); ++index) {
        const GridReading& grid = grids[index];
        areCluesRight &= grid.position.clues == labels[index].clues;
        areDigitsRight &= digitsOf(grid.position) == labels[index].digits;
        const bool hasMarks = !(grid.doubtful | grid.corrected).empty();
        isMarked |= hasMarks;
        if (const QString faults = faultsOf(grid, labels[index]); !faults.isEmpty()) {
            tally.wrongUnmarked += !hasMarks;
            std::printf("  %s%s:%s\n", qPrintable(name), hasMarks ? "" : " UNMARKED",
                        qPrintable(faults.left(120)));
        }
    }
    tally.cluesRight += areCluesRight;
    tally.digitsRight += areDigitsRight;
    tally.wholeRight += areCluesRight && areDigitsRight;
    tally.entriesToldApart += hasEntries && areCluesRight;
    tally.rightButMarked += areCluesRight && areDigitsRight && isMarked;
}

void print(const QString& name, const Tally& tally)
{
    std::printf(
        "%s: %d pictures, wholly right %d (with marks %d), digits right %d, clues right %d, "
        "told from entries %d of %d, grids missed or invented %d, wrong and unmarked %d; "
        "%.0f ms on average, %.0f at most\n",
        qPrintable(name), tally.pictures, tally.wholeRight, tally.rightButMarked, tally.digitsRight,
        tally.cluesRight, tally.entriesToldApart, tally.withEntries, tally.missed,
        tally.wrongUnmarked, 1000 * tally.seconds / tally.pictures, 1000 * tally.slowest);
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addOptions({QCommandLineOption("vary"), {"save", "", "FOLDER"}});
    parser.process(application);

    for (const QString& path : parser.positionalArguments()) {
        const QDir folder(path);
        std::mt19937 random(1);
        Tally tally;
        for (const auto& [name, labels] : labelsIn(folder)) {
            QByteArray bytes = readFile(folder.filePath(name));
            if (parser.isSet("vary"))
                bytes = varied(bytes, random);
            const std::clock_t start = std::clock();
            const std::vector<GridReading> grids = readPicture(bytes).grids;
            const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
            tally.seconds += seconds;
            tally.slowest = std::max(tally.slowest, seconds);
            score(name, grids, labels, tally);
            if (parser.isSet("save") && grids.size() == 1 && labels.size() == 1)
                grids[0].straightened.save(
                    QDir(parser.value("save"))
                        .filePath(QStringList{folder.dirName(), name,
                                              labels[0].clues.toSdm().c_str(),
                                              labels[0].digits.toSdm().c_str()}
                                      .join('_')
                                  + ".png"));
        }
        print(folder.dirName(), tally);
    }
}
