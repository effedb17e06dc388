#include "core/format/grid_assembler.h"

#include <span>

namespace crosshatch::internal {
namespace {

Record recordOfRows(std::span<const GridRow, 9> rows)
{
    Record record{.layout = Layout::Rows,
                  .line = rows.front().line,
                  .span = {rows.front().span.begin, rows.back().span.end}};
    Position position;
    for (Cell cell : CellSet::all()) {
        const GridRow& row = rows[cell.row()];
        if (row.length != 9) {
            record.content = ParseError{
                .kind = ParseError::Kind::WrongRowLength, .line = row.line, .detail = row.length};
            return record;
        }
        const GridRow::Square square = row.squares[cell.column()];
        (square.isEntry ? position.entries : position.clues).setValue(cell, square.value);
        position.notes[cell] = square.notes;
        if (square.isEntry || !square.notes.empty())
            record.layout = Layout::CandidateRows;
    }
    record.content = position;
    return record;
}

} // namespace

void GridAssembler::addRow(GridRow row, const RawLine& line)
{
    release();
    row.line = line.number;
    row.span = line.span;
    m_rows.push_back(row);
    m_dashRows += row.isDashes ? 1 : 0;
    if (m_rows.size() >= maxWaitingRows) {
        dropRules();
        takeWholePuzzles();
        release();
    }
}

void GridAssembler::addEmptyLine()
{
    const std::size_t count = m_rows.size() - (m_dashesAreBlanks ? 0 : m_dashRows);
    if (count != 3 && count != 6)
        endGrid();
}

void GridAssembler::endGrid()
{
    dropRules();
    if (m_rows.size() % 9 == 0) {
        takeWholePuzzles();
        return;
    }
    const LineNumber line = m_rows.front().line;
    m_sink.add({.content = ParseError{.kind = ParseError::Kind::WrongRowCount,
                                      .line = line,
                                      .detail = std::ssize(m_rows)},
                .layout = Layout::Rows,
                .line = line,
                .span = {m_rows.front().span.begin, m_rows.back().span.end}});
    m_rows.clear();
}

void GridAssembler::dropRules()
{
    if (m_dashRows > 0 && !m_dashesAreBlanks)
        std::erase_if(m_rows, [](const GridRow& row) { return row.isDashes; });
    m_dashRows = 0;
}

void GridAssembler::takeWholePuzzles()
{
    std::span<const GridRow> rest = m_rows;
    for (; rest.size() >= 9; rest = rest.subspan(9)) {
        release();
        m_held = recordOfRows(rest.first<9>());
    }
    m_rows.erase(m_rows.begin(), m_rows.end() - std::ssize(rest));
}

Position* GridAssembler::continueHeld(const RawLine& line)
{
    if (!m_held)
        return nullptr;
    m_held->span.end = line.span.end;
    return std::get_if<Position>(&m_held->content);
}

void GridAssembler::addMove(const SavedMove& move, const RawLine& line)
{
    endGrid();
    Position* position = continueHeld(line);
    const Cell cell = move.candidate.cell;
    if (!position || position->clues[cell])
        return;
    if (move.places)
        position->entries.set(cell, move.candidate.digit);
    else
        m_removed[cell].insert(move.candidate.digit);
}

void GridAssembler::release()
{
    if (!m_held)
        return;
    if (auto* position = std::get_if<Position>(&m_held->content))
        noteCandidatesExcept(m_removed, *position);
    m_sink.add(*m_held);
    m_held.reset();
    m_removed = {};
}

} // namespace crosshatch::internal
