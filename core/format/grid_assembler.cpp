#include "core/format/grid_assembler.h"

#include "core/format/band.h"
#include "core/format/cell_text.h"
#include "core/format/solutions.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

/// Where every row writes out all its cells, what else it holds says nothing about their places.
void keepOnlyCells(std::vector<GridRow>& rows)
{
    const auto isWhole = [](const GridRow& row) { return row.cellCount() % 9 == 0; };
    if (!std::ranges::all_of(rows, isWhole))
        return;
    for (GridRow& row : rows) {
        if (row.cellCount() > 0)
            std::erase_if(row.fields, [](const Field& field) { return !field.isCell(); });
        else if (row.count(Field::Kind::Word) == 0)
            row.fields.resize(9);
    }
}

/// Among rows that have no spaces for blanks, such a row has lost a cell or two.
bool isShortOfNine(const GridRow& row)
{
    return row.cellCount() >= shortestDamagedRow;
}

/// In rows such as `5 3     7`, every other character only parts the cells.
void dropEveryOtherColumn(std::vector<GridRow>& rows)
{
    std::array<bool, 2> isUsed{};
    for (const GridRow& row : rows)
        for (int column = 0; column < row.size(); ++column)
            isUsed[column % 2] |= row.fields[column].isCell();
    if (isUsed[0] == isUsed[1])
        return;
    for (GridRow& row : rows)
        std::erase_if(row.fields, [&, column = 0](const Field& /*field*/) mutable {
            return !isUsed[column++ % 2];
        });
}

/// With spaces for blanks, an empty row above or below the others cannot be told from an empty
/// line. These have no fields, so only a sound puzzle can take them in.
void addUnseenRows(std::vector<GridRow>& rows)
{
    const ByteSpan span{rows.front().span.begin, rows.back().span.end};
    const GridRow above{
        .line = rows.front().line, .span = {span.begin, span.begin}, .isOpenEnded = true};
    const GridRow below{
        .line = rows.back().line, .span = {span.end, span.end}, .isOpenEnded = true};
    if (rows.size() >= 7 && rows.size() <= 9 && (rows.size() < 9 || rows.back().fields.empty())) {
        rows.insert(rows.begin(), 2, above);
        rows.insert(rows.end(), 2, below);
    }
}

/// Editors trim the tabs off the end of each line, or off both ends of the whole text. This puts
/// them back, and gives nothing unless the puzzles then turn out sound.
std::vector<Record> gridsWithTabsRestored(std::span<const GridRow> trimmed, TableEnd end)
{
    const auto endsInTab = [](const GridRow& row) {
        return row.isTabbed && !row.fields.empty() && row.fields.back().kind == Field::Kind::Empty;
    };
    int width = 9;
    for (const GridRow& row : trimmed)
        width = std::max(width, row.isTabbed ? row.size() : 0);
    const auto isShort = [width](const GridRow& row) { return row.size() < width; };
    if (std::ranges::none_of(trimmed, &GridRow::isTabbed) || std::ranges::none_of(trimmed, isShort))
        return {};
    const bool isEachLineTrimmed = std::ranges::none_of(trimmed, endsInTab);
    std::vector<GridRow> rows(trimmed.begin(), trimmed.end());
    if (!isEachLineTrimmed && isShort(rows.front()))
        rows.front().fields.insert(rows.front().fields.begin(), width - rows.front().size(),
                                   Field());
    for (GridRow& row : std::span(rows).last(isEachLineTrimmed ? rows.size() : 1))
        row.fields.resize(std::max(width, row.size()));
    std::vector<Record> records = gridsInTable(rows, end);
    const bool areSound = std::ranges::all_of(records, [](const Record& record) {
        return record.position() && isSound(record.position()->clues);
    });
    return areSound ? records : std::vector<Record>();
}

/// After a lost or extra row, nearly every grid is made of two puzzles and has clues that clash.
bool endOutOfStep(std::span<const Record> grids)
{
    const auto clashes = [](const Record& grid) {
        return grid.position() && !grid.position()->clues.clashes().empty();
    };
    return grids.size() >= 4 && std::ranges::count_if(grids.last(4), clashes) >= 2;
}

} // namespace

void GridAssembler::addRow(GridRow row, const RawLine& line)
{
    const bool showsBlanks = row.count(Field::Kind::Blank) > 0;
    if (showsBlanks && isSpaced() && !isShortOfNine(m_rows.back()))
        endTable();
    // The rows so far stood apart, but the last of them starts a grid whose rows do not.
    if (!m_isAfterEmptyLine && m_rowsApart > 0 && m_rowsApart + 1 == m_rows.size() && !isSpaced()
        && !(m_rowsApart == 1 && numbersColumns(m_rows.front()))) {
        GridRow first = std::move(m_rows.back());
        m_rows.pop_back();
        endTable();
        m_rows.push_back(std::move(first));
    }
    release();
    row.line = line.number;
    row.span = line.span;
    row.isOpenEnded = row.isOpenEnded || m_isSheet;
    m_showsBlanks = m_showsBlanks || (showsBlanks && !row.isDashes);
    m_isAfterEmptyLine = false;
    m_fields += std::max<std::size_t>(row.fields.size(), 9);
    m_rows.push_back(std::move(row));
    if (m_fields >= maxWaitingFields)
        takeEarlyGrids();
}

bool GridAssembler::isRule(const GridRow& row) const
{
    return (row.isDashes && !m_dashesAreBlanks) || (row.isEmptyFrame && m_showsBlanks);
}

/// Whether an empty line could be a row of this grid, since the rows before it are trimmed too.
bool GridAssembler::mayHaveLostTabs() const
{
    const auto rowsOfGrid = std::span(m_rows).last(m_rows.size() % 9);
    return !m_showsBlanks && std::ranges::any_of(rowsOfGrid, [](const GridRow& row) {
        return row.isTabbed && row.size() < 9 && !row.fields.empty() && row.fields.back().isCell();
    });
}

void GridAssembler::addEmptyLine(const RawLine& line)
{
    // An editor may have taken the spaces off an empty row.
    if (isSpaced() && m_rows.size() < 9 && (m_rows.size() > 1 || !m_rows.front().mayBeTitle)) {
        addRow({.isOpenEnded = true, .isSpaced = true}, line);
        return;
    }
    if (mayHaveLostTabs()) {
        addRow({.isDoubtful = true, .isTabbed = true}, line);
        return;
    }
    if (m_rows.empty() || std::exchange(m_isAfterEmptyLine, true)) {
        if (m_rows.size() % 3 != 0 || m_rows.size() > 6)
            endTable();
        return;
    }
    const bool areAllApart = m_rowsApart + 1 == m_rows.size() && !isSpaced();
    m_rowsApart += areAllApart ? 1 : 0;
    auto count = std::ranges::count_if(m_rows, [this](const GridRow& row) { return !isRule(row); });
    if (count % 3 == 1 && numbersColumns(m_rows.front()))
        --count;
    if (!areAllApart && count != 3 && count != 6)
        endTable();
}

std::vector<Record> GridAssembler::findGrids(TableEnd end)
{
    std::erase_if(m_rows, [this](const GridRow& row) { return isRule(row); });
    if (!m_showsBlanks && !m_isSheet)
        if (std::vector<Record> records = gridsWithTabsRestored(m_rows, end); !records.empty())
            return records;
    if (!m_rows.empty() && std::ranges::all_of(m_rows, &GridRow::isSpaced)) {
        dropEveryOtherColumn(m_rows);
        addUnseenRows(m_rows);
    } else if (2 * std::ranges::count_if(m_rows, &GridRow::isSpaced) < std::ssize(m_rows)) {
        for (GridRow& row : m_rows)
            if (row.isSpaced && isShortOfNine(row)) {
                std::erase_if(row.fields, [](const Field& field) { return !field.isCell(); });
                row.isOpenEnded = row.isDoubtful = row.mayBeTitle = false;
            }
    }
    if (m_showsBlanks
        || std::ranges::all_of(m_rows, [](const GridRow& row) { return row.cellCount() == 9; }))
        keepOnlyCells(m_rows);
    return gridsInTable(m_rows, end);
}

void GridAssembler::endTable()
{
    if (!m_rows.empty())
        for (Record& record : findGrids(m_isSheet ? TableEnd::EmptyRows : TableEnd::Nothing))
            hold(std::move(record));
    m_rows.clear();
    m_fields = m_rowsApart = 0;
    m_showsBlanks = m_isAfterEmptyLine = false;
}

/// Passes on all but the last few grids, which may look different once more rows have come.
void GridAssembler::takeEarlyGrids()
{
    constexpr std::size_t rowsKept = 27;
    // Rows that are all cells make sense only nine at a time.
    std::erase_if(m_rows, [this](const GridRow& row) { return isRule(row); });
    const auto odd = m_rows.end() - std::ssize(m_rows) % 9;
    std::vector<GridRow> rest(odd, m_rows.end());
    m_rows.erase(odd, m_rows.end());
    const std::uint64_t limit =
        m_rows.size() > rowsKept ? m_rows[m_rows.size() - rowsKept].span.begin : 0;

    std::vector<Record> grids = findGrids(TableEnd::MoreRows);
    if (endOutOfStep(grids)) {
        grids = {faultyRows({.kind = ParseError::Kind::WrongRowCount,
                             .line = m_rows.front().line,
                             .detail = std::ssize(m_rows)})};
        shareSpan(grids, {m_rows.front().span.begin, m_rows.back().span.end});
    }
    std::uint64_t resumeAt = limit;
    for (Record& record : grids) {
        if (record.span.begin >= limit && !record.span.empty())
            break;
        resumeAt = std::max(resumeAt, record.span.end);
        hold(std::move(record));
    }
    release();
    std::erase_if(m_rows, [resumeAt](const GridRow& row) { return row.span.begin < resumeAt; });
    m_rows.insert(m_rows.end(), rest.begin(), rest.end());
    m_fields = m_rowsApart = 0;
}

void GridAssembler::hold(Record record)
{
    release();
    m_held = std::move(record);
}

void GridAssembler::addSection(const SdkSection& section)
{
    Position* position = m_held ? std::get_if<Position>(&m_held->content) : nullptr;
    if (const std::optional<LineNumber> fault = section.readInto(position))
        addDamage(damagedProgress(*fault, section.span()));
    else if (m_held)
        m_held->span.end = section.span().end;
}

bool GridAssembler::addMove(const SavedMove& move, const RawLine& line)
{
    if (!m_held)
        return false;
    m_held->span.end = line.span.end;
    auto* position = std::get_if<Position>(&m_held->content);
    const Cell cell = move.candidate.cell;
    if (!position || position->clues[cell])
        return true;
    if (move.places)
        position->entries.set(cell, move.candidate.digit);
    else
        m_removed[cell].insert(move.candidate.digit);
    return true;
}

void GridAssembler::addDamage(Record damage)
{
    if (m_held && m_held->error())
        m_held->span.end = damage.span.end;
    else
        hold(std::move(damage));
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
