#include "core/format/progress.h"

#include "core/board/board.h"
#include "core/format/cell_text.h"
#include "core/format/row_recognisers.h"

namespace crosshatch::internal {
namespace {

/// Version 1 lists them, as `1,4,` or `-`. Later versions hold a bit for each digit.
std::optional<DigitSet> openSudokuNotes(std::string_view text, int version)
{
    if (version > 1) {
        const std::optional<int> bits = numberWithin(text, 0, DigitSet::all().bits());
        return bits ? std::optional(DigitSet::fromBits(static_cast<DigitSet::Bits>(*bits)))
                    : std::nullopt;
    }
    DigitSet notes;
    for (char character : text)
        if (valueOfCell(character) != 0)
            notes.insert(Digit::fromValue(valueOfCell(character)));
    return notes;
}

std::optional<Position> openSudokuGame(std::string_view data)
{
    // An XML parser turns the line break after the version into a space, unless it is escaped.
    static constexpr Characters breaks(" \r\n");
    const std::optional<int> version = numberWithin(breaks.takeToken(data), 1, 99);
    data = breaks.trim(data);
    // Later versions put a second kind of mark, and then a colour, before the last field of a cell.
    const auto fieldsOfCell = (std::ranges::count(data, '|') + 1) / Cell::count;
    Position position;
    for (Cell cell : CellSet::all()) {
        const std::optional<int> value = numberWithin(takeField(data, '|'), 0, 9);
        std::optional<DigitSet> notes = openSudokuNotes(takeField(data, '|'), version.value_or(1));
        for (int field = 3; field < fieldsOfCell; ++field) {
            const std::optional<DigitSet> more = openSudokuNotes(takeField(data, '|'), 2);
            if (field == 3 && version >= 4 && notes && more)
                notes = *notes | *more;
        }
        const std::optional<int> editable = numberWithin(takeField(data, '|'), 0, 1);
        if (!version || !value || !notes || !editable)
            return std::nullopt;
        (*editable == 1 ? position.entries : position.clues).setValue(cell, *value);
        if (*value == 0)
            position.notes[cell] = *notes;
    }
    return data.empty() ? std::optional(position) : std::nullopt;
}

} // namespace

void noteCandidatesExcept(const Table<Cell, DigitSet>& removed, Position& position)
{
    if (removed == Table<Cell, DigitSet>())
        return;
    const Board board(position);
    for (Cell cell : board.openCells())
        position.notes[cell] = board.candidates(cell) - removed[cell];
}

std::optional<SavedMove> SavedMove::fromText(std::string_view text)
{
    const bool places = text.size() == 4 && text.front() == 'I';
    if (!places && !(text.size() == 6 && text.front() == 'E'))
        return std::nullopt;
    const std::optional<int> cell = numberWithin(text.substr(1, 2), 0, Cell::count - 1);
    const std::optional<int> value = numberWithin(text.substr(3), 1, 9);
    if (!cell || !value)
        return std::nullopt;
    return SavedMove{{Cell(*cell), Digit::fromValue(*value)}, places};
}

std::string SavedMove::toText() const
{
    const int cell = candidate.cell.index();
    return (places ? "I" : "E") + std::to_string(cell / 10) + std::to_string(cell % 10)
           + (places ? "" : "00") + std::to_string(candidate.digit.value());
}

void readStateRow(std::string_view text, int row, Position& position)
{
    const std::string cells = joinedCells(text);
    if (cells.size() != 9)
        return;
    for (int column = 0; column < 9; ++column)
        if (const Cell cell = Cell::at(row, column); !position.clues[cell])
            position.entries.setValue(cell, valueOfCell(cells[column]));
}

void readPencilMarksRow(std::string_view text, int row, Position& position)
{
    if (std::count(text.begin(), text.end(), ',') != 8)
        return;
    for (int column = 0; column < 9; ++column) {
        const auto notes = digitsOfGroup(spaceCharacters.trim(takeField(text, ',')));
        if (const Cell cell = Cell::at(row, column); notes && !position.clues[cell])
            position.notes[cell] = *notes;
    }
}

Content readOpenSudokuData(std::string_view data)
{
    constexpr std::string_view versionTag = "version:";
    data = spaceCharacters.trim(data);
    if (data.starts_with(versionTag)) {
        if (const std::optional<Position> game = openSudokuGame(data.substr(versionTag.size())))
            return *game;
        return ParseError{.kind = ParseError::Kind::DamagedProgress};
    }
    for (char character : data)
        if (!cellCharacters.has(character))
            return ParseError{.kind = ParseError::Kind::StrayCharacter,
                              .detail = (character & 0x80) == 0 ? character : 0xfffd};
    if (data.size() != Cell::count)
        return wrongCellCount(data.size());
    return Position{.clues = gridOfCells(data)};
}

} // namespace crosshatch::internal
