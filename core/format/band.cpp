#include "core/format/band.h"

#include "core/exact/solver.h"

#include <algorithm>

namespace crosshatch::internal {

bool isLongWord(const Field& field)
{
    return field.word.size() > 3;
}

Record faultyRows(const ParseError& error)
{
    return {.content = error, .layout = Layout::Rows, .line = error.line};
}

Band::Band(std::span<const GridRow> table, const Stretch& rows)
{
    for (int row = 0; row < 9 && rows.at(row) < std::ssize(table); ++row) {
        m_rows[row] = &table[rows.at(row)];
        m_width = std::max(m_width, m_rows[row]->size());
    }
    for (int column = 0; column < m_width; ++column)
        m_isNeeded.push_back(holdsCells(column) && !numbersRows(column));
    if (rowOfOddLength() == nullptr)
        m_placing = cheapestPlacing(
            m_width, [this](int begin, std::vector<Stretch>& all) { addStretches(begin, all); });
    if (m_placing && m_placing->stretches.empty())
        m_placing.reset();
}

int Band::cost() const
{
    return m_placing
               ? static_cast<int>(std::min<std::int64_t>(m_placing->cost, PlacingCost::sparse))
               : PlacingCost::unreadable;
}

const Field* Band::fieldAt(int row, int column) const
{
    return m_rows[row] && column < m_rows[row]->size() ? &m_rows[row]->fields[column] : nullptr;
}

GridFields Band::fieldsIn(const Stretch& columns) const
{
    GridFields fields{};
    for (Cell cell : CellSet::all())
        fields[cell.index()] = fieldAt(cell.row(), columns.at(cell.column()));
    return fields;
}

bool Band::holdsCells(int column) const
{
    for (int row = 0; row < 9; ++row)
        if (const Field* field = fieldAt(row, column); field && field->isCell())
            return true;
    return false;
}

bool Band::numbersRows(int column) const
{
    const Field* first = fieldAt(0, column);
    for (int row = 0; row < 9; ++row)
        if (const Field* field = fieldAt(row, column);
            !field || field->number < 0 || field->number != first->number + row)
            return false;
    return true;
}

int Band::usualLength() const
{
    std::array<int, 9> lengths{};
    std::ranges::transform(m_rows, lengths.begin(),
                           [](const GridRow* row) { return row ? row->size() : 0; });
    std::ranges::sort(lengths);
    return std::max(9, lengths[4]);
}

/// A separator too many or too few shifts a row's cells. A note at its end does not.
const GridRow* Band::rowOfOddLength() const
{
    const int usual = usualLength();
    for (const GridRow* row : m_rows)
        if (row && !row->isOpenEnded && row->size() != usual
            && !(row->size() > usual && isLongWord(row->fields.back())))
            return row;
    return nullptr;
}

void Band::addStretches(int begin, std::vector<Stretch>& all) const
{
    if (!m_isNeeded[begin])
        all.push_back({Stretch::Kind::Gap, begin, begin + 1});
    addGrid({Stretch::Kind::Grid, begin, begin + 9}, all);
    if (!holdsCells(begin + 3) && !holdsCells(begin + 7))
        addGrid({Stretch::Kind::SpreadGrid, begin, begin + 11}, all);
}

void Band::addGrid(Stretch columns, std::vector<Stretch>& all) const
{
    const auto last = m_isNeeded.begin() + std::min(columns.end, m_width);
    const bool isOpenEnded =
        std::ranges::any_of(m_rows, [](const GridRow* row) { return row && row->isOpenEnded; });
    if (std::find(m_isNeeded.begin() + columns.begin, last, true) == last
        || (columns.end > usualLength() && !isOpenEnded))
        return;

    const GridFields fields = fieldsIn(columns);
    const auto count = [&](auto test) {
        return std::ranges::count_if(fields,
                                     [&](const Field* field) { return field && (field->*test)(); });
    };
    const auto cells = count(&Field::isCell);
    const auto words = count(&Field::isWord);
    Grid grid;
    for (Cell cell : CellSet::all())
        grid.setValue(cell, fields[cell.index()] ? fields[cell.index()]->value() : 0);

    if (words > 0) {
        const bool isTypo = words <= 2 && cells > 9 && solveExactly(grid).verdict != Verdict::None;
        columns.cost = isTypo ? PlacingCost::typo : PlacingCost::unreadable;
    } else if (cells < fewestCluesOfAnyPuzzle) {
        columns.cost = PlacingCost::sparse;
    } else if (cells < Cell::count && solveExactly(grid).verdict != Verdict::Unique) {
        columns.cost = PlacingCost::unsound;
    }
    // Only a sound puzzle vouches for fields that are not there, or for gaps within it.
    const bool isGuess =
        columns.kind == Stretch::Kind::SpreadGrid || std::ranges::count(fields, nullptr) > 0;
    if (!isGuess || columns.cost <= PlacingCost::typo)
        all.push_back(columns);
}

ParseError Band::lengthError() const
{
    if (const GridRow* odd = rowOfOddLength())
        return {.kind = ParseError::Kind::WrongRowLength,
                .line = odd->line,
                .detail = std::max(0, odd->size() - usualLength() + 9)};
    const auto first = std::find(m_isNeeded.begin(), m_isNeeded.end(), true);
    const auto spread = std::find(m_isNeeded.rbegin(), m_isNeeded.rend(), true).base() - first;
    if (spread <= 9)
        return {.kind = ParseError::Kind::AmbiguousGrid, .line = m_rows[0]->line};
    return {.kind = ParseError::Kind::WrongRowLength, .line = m_rows[0]->line, .detail = spread};
}

std::vector<Record> Band::records() const
{
    if (!m_placing)
        return {faultyRows(lengthError())};
    std::vector<Record> found;
    const LineNumber line = m_rows[0]->line;
    const bool hasSpilt = m_placing->stretches.size() > 1 && m_placing->cost >= PlacingCost::sparse;
    for (const Stretch& columns : m_placing->stretches) {
        if (columns.kind == Stretch::Kind::Ambiguous || (hasSpilt && columns.cost > 0)) {
            found.push_back(faultyRows({.kind = ParseError::Kind::AmbiguousGrid, .line = line}));
            continue;
        }
        const GridFields fields = fieldsIn(columns);
        Record& record = found.emplace_back(
            Record{.content = contentOf(fields), .layout = Layout::Rows, .line = line});
        if (auto* error = std::get_if<ParseError>(&record.content)) {
            const auto word = std::ranges::find_if(
                fields, [](const Field* field) { return field && field->isWord(); });
            error->line = m_rows[(word - fields.begin()) / 9]->line;
        }
    }
    return found;
}

} // namespace crosshatch::internal
