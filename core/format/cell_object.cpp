#include "core/format/cell_object.h"

#include "core/format/vocabulary.h"

namespace crosshatch::internal {

std::optional<CellObject> CellObject::named(std::string_view key, const Field& field)
{
    const bool isLong = key.size() == 4 && lowerCase(key[0]) == 'r' && lowerCase(key[2]) == 'c';
    if ((key.size() != 2 && !isLong) || field.isWord())
        return std::nullopt;
    CellObject cell;
    cell.m_value = field;
    cell.m_row = isLong ? valueOfCell(key[1]) - 1 : lowerCase(key[0]) - 'a';
    cell.m_column = valueOfCell(key.back()) - 1;
    cell.m_countsFromZero = true;
    return cell.hasPlace() && cell.m_row < 9 ? std::optional(cell) : std::nullopt;
}

void CellObject::set(std::string_view key, const Field& field)
{
    m_isPoint = m_isPoint || isOneOf(key, {"x", "y"});
    if (vocabulary::namesCellValue(key))
        m_value = field;
    else if (vocabulary::namesRow(key))
        m_row = field.number;
    else if (vocabulary::namesColumn(key))
        m_column = field.number;
}

void CellObject::set(std::string_view key, bool value)
{
    if (vocabulary::flagsClue(key))
        m_isEntry = !value;
    else if (vocabulary::flagsEntry(key))
        m_isEntry = value;
    else if (vocabulary::flagsHidden(key))
        m_isHidden = value;
    else if (vocabulary::flagsShown(key))
        m_isHidden = !value;
}

void CellObject::set(std::string_view key, std::span<const Field> list)
{
    if (isOneOf(key, {"position"}) && list.size() == 2) {
        m_row = list[0].number;
        m_column = list[1].number;
        m_countsFromZero = true;
    } else if (vocabulary::namesCellNotes(key)) {
        for (const Field& field : list)
            if (field.value() != 0)
                m_notes.insert(Digit::fromValue(field.value()));
    }
}

std::optional<Field> CellObject::field() const
{
    // Much else has an x and a y.
    if (m_isPoint ? !m_value || m_value->isWord() : !m_value && !hasPlace())
        return std::nullopt;
    Field field = m_value && !m_isHidden ? *m_value : Field{.kind = Field::Kind::Blank};
    field.isEntry = m_isEntry;
    field.notes = m_notes;
    return field;
}

Content CellObject::gridOf(std::span<const CellObject> cells)
{
    int lowest = 9;
    int highest = 0;
    for (const CellObject& cell : cells) {
        lowest = std::min({lowest, cell.m_row, cell.m_column});
        highest = std::max({highest, cell.m_row, cell.m_column});
    }
    const int first = highest == 9 && lowest > 0 ? 1 : 0;
    if (highest - first > 8)
        return ParseError{.kind = ParseError::Kind::OtherSize,
                          .detail = highest + (lowest == 0 ? 1 : 0)};
    if (lowest > 0 && highest < 9 && !cells.front().m_countsFromZero)
        return ParseError{.kind = ParseError::Kind::AmbiguousGrid};
    std::vector<Field> fields(Cell::count);
    for (const CellObject& cell : cells) {
        Field& field = fields[Cell::at(cell.m_row - first, cell.m_column - first).index()];
        if (field.kind != Field::Kind::Empty) // A list of moves, perhaps.
            return ParseError{.kind = ParseError::Kind::DamagedProgress};
        field = cell.field().value_or(Field());
    }
    return contentOf(fields);
}

} // namespace crosshatch::internal
