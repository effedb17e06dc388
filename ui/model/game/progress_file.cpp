#include "ui/model/game/progress_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace crosshatch::internal {
namespace {

constexpr int progressVersion = 2;

using Marks = Table<Cell, DigitSet>;

QJsonArray encodeMarks(const Marks& marks)
{
    QJsonArray list;
    for (Cell cell : CellSet::all()) {
        QString digits;
        for (Digit digit : marks[cell])
            digits += QString::number(digit.value());
        list << digits;
    }
    return list;
}

std::optional<Marks> decodeMarks(const QJsonArray& list)
{
    if (list.size() != Cell::count)
        return std::nullopt;
    Marks marks;
    for (Cell cell : CellSet::all())
        for (QChar digit : list[cell.index()].toString()) {
            if (digit < u'1' || digit > u'9')
                return std::nullopt;
            marks[cell].insert(Digit::fromValue(digit.digitValue()));
        }
    return marks;
}

std::optional<Position> decodePosition(const QJsonObject& stored, const Grid& clues)
{
    const std::optional<Grid> entries = Grid::fromSdm(stored["entries"].toString().toStdString());
    const std::optional<Marks> notes = decodeMarks(stored["notes"].toArray());
    if (!entries || !notes || entries->filledCells().intersects(clues.filledCells()))
        return std::nullopt;
    return Position{clues, *entries, *notes};
}

bool isNumberWithin(const QJsonValue& value, int least, int most)
{
    const int number = value.toInt(least - 1);
    return number >= least && number <= most;
}

/// Each is [cell, digit, colour], where the digit 0 stands for the cell itself.
QJsonArray encodeColours(const Colouring& colours)
{
    QJsonArray list;
    const auto add = [&list](Cell cell, int digit, Colour colour) {
        if (colour != Colour::None)
            list.append(QJsonArray{cell.index(), digit, static_cast<int>(colour)});
    };
    for (Cell cell : CellSet::all()) {
        add(cell, 0, colours.cells[cell]);
        for (Digit digit : DigitSet::all())
            add(cell, digit.value(), colours.marks[cell][digit]);
    }
    return list;
}

std::optional<Colouring> decodeColours(const QJsonArray& list)
{
    Colouring colours;
    for (const QJsonValue item : list) {
        if (!isNumberWithin(item[0], 0, Cell::count - 1)
            || !isNumberWithin(item[1], 0, Digit::count)
            || !isNumberWithin(item[2], 1, static_cast<int>(allColours.size())))
            return std::nullopt;
        const Cell cell(item[0].toInt());
        const int digit = item[1].toInt();
        (digit == 0 ? colours.cells[cell] : colours.marks[cell][Digit::fromValue(digit)]) =
            static_cast<Colour>(item[2].toInt());
    }
    return colours;
}

/// Adds the keys that came with version 2.
std::optional<GameState> withToolsDecoded(GameState game, const QJsonObject& stored)
{
    const std::optional<Colouring> colours = decodeColours(stored["colours"].toArray());
    const std::optional<Marks> displaced = decodeMarks(stored["displacedMarks"].toArray());
    if (!colours || !displaced || !isNumberWithin(stored["filterDigit"], 0, Digit::count)
        || !isNumberWithin(stored["seconds"], 0, mostSecondsOfGame))
        return std::nullopt;
    game.colours = *colours;
    game.displacedMarks = *displaced;
    if (const int digit = stored["filterDigit"].toInt(); digit != 0)
        game.filter.digit = Digit::fromValue(digit);
    game.filter.pairs = stored["filterPairs"].toBool();
    game.seconds = stored["seconds"].toInt();
    const QJsonArray fullyMarked = stored["fullyMarked"].toArray();
    for (const QJsonValue cell : fullyMarked) {
        if (!isNumberWithin(cell, 0, Cell::count - 1))
            return std::nullopt;
        game.fullyMarked.insert(Cell(cell.toInt()));
    }
    return game;
}

} // namespace

QByteArray encodeProgress(const GameState& game)
{
    QJsonArray fullyMarked;
    for (Cell cell : game.fullyMarked)
        fullyMarked << cell.index();
    return QJsonDocument({{"version", progressVersion},
                          {"entries", QString::fromStdString(game.position.entries.toSdm())},
                          {"notes", encodeMarks(game.position.notes)},
                          {"displacedMarks", encodeMarks(game.displacedMarks)},
                          {"fullyMarked", fullyMarked},
                          {"colours", encodeColours(game.colours)},
                          {"filterDigit", game.filter.digit ? game.filter.digit->value() : 0},
                          {"filterPairs", game.filter.pairs},
                          {"seconds", game.seconds}})
        .toJson(QJsonDocument::Compact);
}

std::optional<GameState> decodeProgress(const QByteArray& bytes, const Grid& clues)
{
    const QJsonObject stored = QJsonDocument::fromJson(bytes).object();
    const std::optional<Position> position = decodePosition(stored, clues);
    if (!position || !isNumberWithin(stored["version"], 1, progressVersion))
        return std::nullopt;
    const GameState game{*position};
    return stored["version"] == 1 ? game : withToolsDecoded(game, stored);
}

} // namespace crosshatch::internal
