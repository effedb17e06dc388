#include "ui/model/game/move_record.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

constexpr qsizetype longestRecord = 1 << 17;
constexpr char endOfEvent = ';';

/// All that a game has in one cell, as one number.
quint64 packCell(const GameState& game, Cell cell)
{
    quint64 packed = 0;
    const auto put = [&packed](auto value, int bits) {
        packed = packed << bits | static_cast<quint64>(value);
    };
    for (Digit digit : DigitSet::all())
        put(game.colours.marks[cell][digit], 3);
    put(game.colours.cells[cell], 3);
    put(game.cornerMarked.contains(cell), 1);
    put(game.displacedMarks[cell].bits(), Digit::count);
    put(game.fullyMarked.contains(cell), 1);
    put(game.position.notes[cell].bits(), Digit::count);
    put(game.position.entries.value(cell), 4);
    return packed;
}

/// Returns whether packCell could have made the number.
bool unpackCell(quint64 number, GameState& game, Cell cell)
{
    quint64 rest = number;
    const auto take = [&rest](int bits) {
        return static_cast<std::uint16_t>(std::exchange(rest, rest >> bits) % (1U << bits));
    };
    const auto takeColour = [&take] { return Colour(take(3) % (allColours.size() + 1)); };
    game.position.entries.setValue(cell, take(4) % (Digit::count + 1));
    game.position.notes[cell] = DigitSet::fromBits(take(Digit::count));
    if (take(1) != 0)
        game.fullyMarked.insert(cell);
    game.displacedMarks[cell] = DigitSet::fromBits(take(Digit::count));
    if (take(1) != 0)
        game.cornerMarked.insert(cell);
    game.colours.cells[cell] = takeColour();
    for (int digit = Digit::count; digit > 0; --digit)
        game.colours.marks[cell][Digit::fromValue(digit)] = takeColour();
    return packCell(game, cell) == number;
}

bool isKnown(GameEvent::Kind kind)
{
    using enum GameEvent::Kind;
    switch (kind) {
    case OwnMove:
    case GivenMove:
    case CopiedMove:
    case Restart:
    case Hint:
    case Watched:
    case Reported:
    case Gap:
        return true;
    }
    return false;
}

GameEvent decodeEvent(const QByteArray& line)
{
    constexpr std::size_t numbersInHead = 4;
    constexpr std::size_t numbersOfCell = 3;
    std::vector<quint64> numbers;
    bool isSound = !line.isEmpty() && isKnown(GameEvent::Kind(line.front()));
    for (const QByteArray& word : line.mid(1).split(' '))
        if (isSound)
            numbers.push_back(word.toULongLong(&isSound, 16));
    if (!isSound || numbers.size() < numbersInHead
        || (numbers.size() - numbersInHead) % numbersOfCell != 0
        || std::max({numbers[1], numbers[2], numbers[3]}) > mostSecondsOfGame)
        return {};

    GameEvent event{GameEvent::Kind(line.front()), static_cast<quint32>(numbers[0]),
                    static_cast<int>(numbers[1]), static_cast<int>(numbers[2]),
                    static_cast<int>(numbers[3])};
    for (std::size_t at = numbersInHead; at < numbers.size(); at += numbersOfCell)
        if (numbers[at] >= Cell::count
            || !unpackCell(numbers[at + 1], event.move.before, Cell(static_cast<int>(numbers[at])))
            || !unpackCell(numbers[at + 2], event.move.after, Cell(static_cast<int>(numbers[at]))))
            return {};
    if (event.kind == GameEvent::Kind::Restart && event.reversals == 0)
        event.move.before.seconds = event.seconds;
    return event;
}

QByteArrayList linesOfRecord(const QByteArray& record)
{
    QByteArrayList lines = record.split(endOfEvent);
    lines.removeAll(QByteArray());
    return lines;
}

} // namespace

int checksumOf(const Grid& clues)
{
    return qChecksum(QByteArray::fromStdString(clues.toSdm()));
}

CellSet cellsChangedBy(const Move& move)
{
    CellSet cells;
    for (Cell cell : CellSet::all())
        if (packCell(move.before, cell) != packCell(move.after, cell))
            cells.insert(cell);
    return cells;
}

QByteArray encodeEvent(const GameEvent& event)
{
    QByteArray line = static_cast<char>(event.kind) + QByteArray::number(event.id, 16);
    const auto add = [&line](auto number) { line += ' ' + QByteArray::number(number, 16); };
    for (int number : {event.reversals, event.seconds, event.clues})
        add(number);
    for (Cell cell : cellsChangedBy(event.move)) {
        add(cell.index());
        add(packCell(event.move.before, cell));
        add(packCell(event.move.after, cell));
    }
    return line + endOfEvent;
}

std::vector<GameEvent> decodeEvents(const QByteArray& record)
{
    std::vector<GameEvent> events;
    // Only a damaged record is longer.
    for (const QByteArray& line : linesOfRecord(record.right(2 * longestRecord)))
        if (const GameEvent event = decodeEvent(line); events.empty()
                                                       || event.kind != GameEvent::Kind::Gap
                                                       || event.kind != events.back().kind)
            events.push_back(event);
    return events;
}

void mergeRecord(QByteArray& record, const QByteArray& before, const QByteArray& after)
{
    const QByteArray added = after.startsWith(before) ? after.mid(before.size()) : after;
    if (record.isEmpty())
        record = added;
    else
        for (const QByteArray& line : linesOfRecord(added))
            if (!record.contains(line + endOfEvent))
                record += line + endOfEvent;
    if (record.size() > longestRecord)
        record = unknownPast + record.mid(record.indexOf(endOfEvent, -longestRecord * 3 / 4) + 1);
}

std::vector<GameEvent> undoHistoryIn(const QByteArray& record)
{
    std::vector<GameEvent> done;
    std::vector<GameEvent> undone;
    for (const GameEvent& event : decodeEvents(record)) {
        if (event.kind == GameEvent::Kind::Gap) {
            done.clear();
            undone.clear();
        } else if (event.reversals > 0) {
            // It need not be the last, as two windows each undo their own moves.
            std::vector<GameEvent>& from = event.isUndo() ? done : undone;
            const auto move =
                std::ranges::find(from.rbegin(), from.rend(), event.id, &GameEvent::id);
            if (move == from.rend())
                continue;
            move->reversals = event.reversals;
            (event.isUndo() ? undone : done).push_back(*move);
            from.erase(std::next(move).base());
        } else if (event.move.before != event.move.after) {
            done.push_back(event);
            undone.clear();
        }
    }
    done.insert(done.end(), undone.rbegin(), undone.rend());
    return done;
}

} // namespace crosshatch::internal
