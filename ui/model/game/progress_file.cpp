#include "ui/model/game/progress_file.h"

#include "ui/io/formats/writers.h"
#include "ui/model/game/move_record.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace crosshatch::internal {
namespace {

constexpr int progressVersion = 4;

using Marks = Table<Cell, DigitSet>;

QJsonArray encodeMarks(const Marks& marks)
{
    QJsonArray list;
    for (Cell cell : CellSet::all())
        list << QString::fromStdString(groupText(marks[cell]));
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

QJsonObject encodePosition(const Position& position)
{
    return {{"entries", QString::fromStdString(position.entries.toSdm())},
            {"notes", encodeMarks(position.notes)}};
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

QJsonArray encodeCells(CellSet cells)
{
    QJsonArray list;
    for (Cell cell : cells)
        list << cell.index();
    return list;
}

std::optional<CellSet> decodeCells(const QJsonArray& list)
{
    CellSet cells;
    for (const QJsonValue cell : list) {
        if (!isNumberWithin(cell, 0, Cell::count - 1))
            return std::nullopt;
        cells.insert(Cell(cell.toInt()));
    }
    return cells;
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

/// Adds the keys that came with version 2, and the optional one.
std::optional<GameState> withToolsDecoded(GameState game, const QJsonObject& stored)
{
    const std::optional<Colouring> colours = decodeColours(stored["colours"].toArray());
    const std::optional<Marks> displaced = decodeMarks(stored["displacedMarks"].toArray());
    const std::optional<CellSet> full = decodeCells(stored["fullyMarked"].toArray());
    const std::optional<CellSet> corners = decodeCells(stored["cornerMarked"].toArray());
    if (!colours || !displaced || !full || !corners
        || !isNumberWithin(stored["filterDigit"], 0, Digit::count)
        || !isNumberWithin(stored["seconds"], 0, mostSecondsOfGame))
        return std::nullopt;
    game.colours = *colours;
    game.displacedMarks = *displaced;
    if (const int digit = stored["filterDigit"].toInt(); digit != 0)
        game.filter.digit = Digit::fromValue(digit);
    game.filter.pairs = stored["filterPairs"].toBool();
    game.seconds = stored["seconds"].toInt();
    game.fullyMarked = *full;
    game.cornerMarked = *corners;
    return game;
}

QJsonObject encodeHome(const GameHome& home)
{
    QJsonObject stored = encodePosition(home.position);
    stored["path"] = home.path;
    stored["index"] = home.index;
    stored["corrected"] = home.wasCorrected;
    return stored;
}

std::optional<GameHome> decodeHome(const QJsonObject& stored, const Grid& clues)
{
    const std::optional<Position> position = decodePosition(stored, clues);
    if (!position || !isNumberWithin(stored["index"], 0, std::numeric_limits<int>::max()))
        return std::nullopt;
    return GameHome{stored["path"].toString(), stored["index"].toInt(), *position,
                    stored["corrected"].toBool()};
}

} // namespace

QString progressFileName(const GameId& id)
{
    return QString::fromStdString(id.clues.toSdm()) + (id.key.isEmpty() ? id.key : u'-' + id.key)
           + ".json";
}

std::optional<GameId> gameNamedBy(const QString& fileName)
{
    const std::optional<Grid> clues = Grid::fromSdm(fileName.left(Cell::count).toStdString());
    const GameId id{clues.value_or(Grid()), fileName.section(u'.', 0, 0).section(u'-', 1)};
    return progressFileName(id) == fileName ? std::optional(id) : std::nullopt;
}

QByteArray encodeProgress(const StoredGame& game)
{
    const GameState& state = game.state;
    QJsonObject stored = encodePosition(state.position);
    stored["version"] = progressVersion;
    stored["displacedMarks"] = encodeMarks(state.displacedMarks);
    stored["fullyMarked"] = encodeCells(state.fullyMarked);
    if (!state.cornerMarked.empty())
        stored["cornerMarked"] = encodeCells(state.cornerMarked);
    stored["colours"] = encodeColours(state.colours);
    stored["filterDigit"] = state.filter.digit ? state.filter.digit->value() : 0;
    stored["filterPairs"] = state.filter.pairs;
    stored["seconds"] = state.seconds;
    stored["record"] = QString::fromLatin1(state.record);
    stored["home"] = encodeHome(game.home);
    return QJsonDocument(stored).toJson(QJsonDocument::Compact);
}

std::optional<StoredGame> decodeProgress(const QByteArray& bytes, const GameId& id)
{
    const QJsonObject stored = QJsonDocument::fromJson(bytes).object();
    const std::optional<Position> position = decodePosition(stored, id.clues);
    if (!position || !isNumberWithin(stored["version"], 1, progressVersion))
        return std::nullopt;
    const int version = stored["version"].toInt();
    std::optional<GameState> state =
        version < 2 ? GameState{*position} : withToolsDecoded({*position}, stored);
    if (state)
        state->record = stored["record"].toString(unknownPast).toLatin1();
    const std::optional<GameHome> home = version < 3
                                             ? GameHome{.position = {id.clues}}
                                             : decodeHome(stored["home"].toObject(), id.clues);
    return state && home ? std::optional(StoredGame{id, *state, *home}) : std::nullopt;
}

} // namespace crosshatch::internal
