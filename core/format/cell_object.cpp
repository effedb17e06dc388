#include "core/format/cell_object.h"

#include "core/format/cell_text.h"

namespace crosshatch::internal {

void CellObject::set(std::string_view key, const Field& field)
{
    if (isOneOf(key, {"value", "val", "digit"}))
        m_value = field;
    else if (isOneOf(key, {"row", "r"}))
        m_row = field.number;
    else if (isOneOf(key, {"column", "col", "c"}))
        m_column = field.number;
}

void CellObject::set(std::string_view key, bool value)
{
    if (mentions(key, {"fixed", "given", "clue", "readonly", "prefilled", "initial", "original"}))
        m_isEntry = !value;
    else if (mentions(key, {"editable"}))
        m_isEntry = value;
}

void CellObject::set(std::string_view key, std::span<const Field> list)
{
    if (isOneOf(key, {"position"}) && list.size() == 2) {
        m_row = list[0].number;
        m_column = list[1].number;
        m_countsFromZero = true;
    } else if (mentions(key, {"marks", "notes", "candidates"})) {
        for (const Field& field : list)
            if (field.value() != 0)
                m_notes.insert(Digit::fromValue(field.value()));
    }
}

std::optional<Field> CellObject::field() const
{
    if (!m_value && !hasPlace())
        return std::nullopt;
    Field field = m_value.value_or(Field{.kind = Field::Kind::Blank});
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
