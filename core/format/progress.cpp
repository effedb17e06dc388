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

/// Room for a move with some spaces in it.
constexpr std::size_t longestMoveLine = 12;

std::string withoutSeparators(std::string_view move)
{
    std::string text(move);
    std::erase_if(text, [](char each) { return each == ' ' || each == ',' || each == ';'; });
    return text;
}

bool readStateRow(std::string_view text, int row, Position& position)
{
    const std::string cells = joinedCells(text);
    if (cells.size() != 9)
        return false;
    for (int column = 0; column < 9; ++column)
        if (const Cell cell = Cell::at(row, column); !position.clues[cell])
            position.entries.setValue(cell, valueOfCell(cells[column]));
    return true;
}

/// `isRowGuessed` makes marks on a clue a fault, since they show that the guess was wrong.
bool readPencilMarksRow(std::string_view text, int row, bool isRowGuessed, Position& position)
{
    static constexpr Characters fillers(" \t,;.0-");
    if (std::ranges::count(text, ',') < 8 && !fillers.hasAllOf(text))
        return false;
    for (int column = 0; column < 9; ++column) {
        DigitSet notes;
        for (char character : takeField(text, ',')) {
            if (valueOfCell(character) != 0)
                notes.insert(Digit::fromValue(valueOfCell(character)));
            else if (!fillers.has(character))
                return false;
        }
        if (const Cell cell = Cell::at(row, column); !position.clues[cell])
            position.notes[cell] = notes;
        else if (isRowGuessed && !notes.empty())
            return false;
    }
    return fillers.hasAllOf(text);
}

} // namespace

void noteCandidatesExcept(const Table<Cell, DigitSet>& removed, Position& position)
{
    if (removed == Table<Cell, DigitSet>())
        return;
    const Board board(position);
    for (Cell cell : board.openCells()) {
        const DigitSet left = board.candidates(cell) - removed[cell];
        // A cell without marks counts as having every candidate. So one that has lost its last
        // is marked with the digits that were not removed, though the board rules them out.
        const bool hasLostLast = left.empty() && !board.candidates(cell).empty();
        position.notes[cell] = hasLostLast ? DigitSet::all() - removed[cell] : left;
    }
}

std::optional<SavedMove> SavedMove::fromText(std::string_view text)
{
    const std::string move = text.size() <= longestMoveLine ? withoutSeparators(text) : "";
    const bool places = move.size() == 4 && move.front() == 'I';
    if (!places && !(move.size() == 6 && move.front() == 'E'))
        return std::nullopt;
    const std::optional<int> cell = numberWithin(move.substr(1, 2), 0, Cell::count - 1);
    const std::optional<int> value = numberWithin(move.substr(3), 1, 9);
    if (!cell || !value)
        return std::nullopt;
    return SavedMove{{Cell(*cell), Digit::fromValue(*value)}, places};
}

bool SavedMove::mayBeMeantBy(std::string_view text, bool followsMove)
{
    if (text.size() >= 9 && (text[0] == 'I' || text[0] == 'E'))
        return fromText(text.substr(0, 4)) || fromText(text.substr(0, 6));
    if (text.size() >= 9 || std::ranges::count_if(text, isLetter) > 2)
        return false;
    return followsMove ? std::ranges::any_of(text, isLetterOrDigit)
                       : text.size() >= 4 && isOneOf(text.substr(0, 1), {"i", "e"});
}

std::string SavedMove::toText() const
{
    const int cell = candidate.cell.index();
    return (places ? "I" : "E") + std::to_string(cell / 10) + std::to_string(cell % 10)
           + (places ? "" : "00") + std::to_string(candidate.digit.value());
}

Record damagedProgress(LineNumber line, ByteSpan span)
{
    return {.content = ParseError{.kind = ParseError::Kind::DamagedProgress, .line = line},
            .layout = Layout::Rows,
            .line = line,
            .span = span};
}

std::optional<SdkSection> SdkSection::headedBy(const TidyLine& line)
{
    const std::string_view text = line.trimmed();
    if (!text.starts_with('[') || !text.ends_with(']'))
        return std::nullopt;
    const std::string_view name = spaceCharacters.trim(text.substr(1, text.size() - 2));
    SdkSection section;
    if (isOneOf(name, {"state"}))
        section.m_kind = Kind::State;
    else if (isOneOf(name, {"pencilmarks", "pencil marks"}))
        section.m_kind = Kind::PencilMarks;
    else if (!mentions(name, {"colours", "colors"}) || !std::ranges::all_of(name, isLetter))
        return std::nullopt;
    section.m_heading = section.m_lastLine = line.raw().number;
    section.m_span = line.raw().span;
    return section;
}

bool SdkSection::take(const TidyLine& line)
{
    const std::string_view text = line.trimmed();
    const LineNumber number = line.raw().number;
    const bool isFrame = isRuleLine(text) && mentions(text, {"---", "==="}) && text != "---------";
    if (!text.empty() && !isFrame) {
        if (endsBefore(text, number))
            return false;
        m_rows.push_back({std::string(text), number});
    }
    m_lastLine = number;
    if (!text.empty() || number <= m_heading + 9)
        m_span.end = line.raw().span.end;
    return true;
}

/// A section that is short of rows must not take them from the next puzzle.
bool SdkSection::endsBefore(std::string_view text, LineNumber line) const
{
    if (m_rows.empty())
        return false;
    if (m_kind != Kind::Colours && text.size() >= Cell::count
        && cellCharacters.hasAllOf(text.substr(0, Cell::count)))
        return true;
    if (line <= m_heading + 9)
        return false;
    const bool followsRow = m_rows.back().line + 1 == line;
    // A tenth row of marks is damage, where a tenth row of cells starts a grid.
    if (m_kind == Kind::PencilMarks)
        return !mentions(text, {","}) || std::ssize(m_rows) >= (followsRow ? 10 : 9);
    const bool hadNoGap = m_rows.back().line == m_heading + std::ssize(m_rows);
    return m_rows.size() == 9 || (hadNoGap && m_rows.size() > 6);
}

std::optional<LineNumber> SdkSection::readInto(Position* position) const
{
    if (m_kind == Kind::Colours || m_rows.empty())
        return std::nullopt;
    if (position == nullptr)
        return m_heading;
    // Among nine lines of marks, an empty one is a row without any.
    const bool hasEmptyLines = m_kind == Kind::PencilMarks && m_rows.size() < 9
                               && m_rows.back().line <= m_heading + 9
                               && m_lastLine >= m_heading + 9;
    if (m_rows.size() != 9 && !hasEmptyLines)
        return m_heading;
    Position read = *position;
    for (int index = 0; const Row& row : m_rows) {
        const int place = hasEmptyLines ? static_cast<int>(row.line - m_heading - 1) : index++;
        if (m_kind == Kind::State ? !readStateRow(row.text, place, read)
                                  : !readPencilMarksRow(row.text, place, hasEmptyLines, read))
            return row.line;
    }
    *position = read;
    return std::nullopt;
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
