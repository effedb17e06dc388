#include "core/format/table.h"

#include "core/exact/solver.h"
#include "core/format/band.h"
#include "core/format/cell_text.h"
#include "core/format/solutions.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

/// What a row means for the placing of grids.
enum class RowRole : std::uint8_t {
    Empty,
    /// Words or column numbers, which need not lie in a grid.
    Heading,
    Cells,
};

RowRole roleOf(const GridRow& row)
{
    const int words = row.count(Field::Kind::Word);
    if (words == 0 && row.cellCount() == 0)
        return RowRole::Empty;
    const auto titles = std::ranges::count_if(row.fields, isLongWord);
    return row.cellCount() <= titles || numbersColumns(row) ? RowRole::Heading : RowRole::Cells;
}

/// Nine fields a row, and nothing that could be a gap or a heading between grids.
bool isPlainStack(std::span<const GridRow> rows)
{
    const auto isPlain = [&](const GridRow& row) {
        return row.size() == 9 && row.count(Field::Kind::Word) == 0
               && (rows.size() == 9 || (row.cellCount() == 9 && !numbersColumns(row)));
    };
    return rows.size() % 9 == 0 && std::ranges::all_of(rows, isPlain);
}

/// Whether the rows are a square of another size: too small for a grid, or with larger numbers.
bool isOtherSize(std::span<const GridRow> rows)
{
    const int side = static_cast<int>(rows.size());
    const auto holdsLargeNumber = [side](const GridRow& row) {
        return std::any_of(row.fields.begin() + 1, row.fields.end(), [side](const Field& field) {
            return field.number > 9 && field.number <= side;
        });
    };
    return std::ranges::all_of(rows, [side](const GridRow& row) { return row.size() == side; })
           && (side == 4 || side == 6
               || (side > 9 && std::ranges::count_if(rows, holdsLargeNumber) > 2));
}

class RowPlacer {
public:
    RowPlacer(std::span<const GridRow> rows, TableEnd end)
        : m_rows(rows)
        , m_size(static_cast<int>(rows.size()))
        , m_end(end)
    {
        for (const GridRow& row : rows)
            m_roles.push_back(roleOf(row));
    }

    std::vector<Record> records() const
    {
        std::vector<Record> found;
        const std::vector<Stretch> stretches = placeRows();
        for (std::size_t index = 0; index < stretches.size(); ++index) {
            const Stretch& stretch = stretches[index];
            std::vector<Record> beside = recordsIn(stretches, index);
            const bool hasPuzzle = std::ranges::any_of(beside, &Record::position);
            if (!hasPuzzle && isOtherData(stretch))
                continue;
            dropSolutions(beside, Kinship::Paired);
            const std::span<const GridRow> rows = rowsOf(stretch);
            shareSpan(beside, {rows.front().span.begin, rows.back().span.end});
            const bool isAlone = std::ssize(rows) == m_size && !rows.front().isEmbedded;
            for (Record& record : beside) {
                // A damaged grid that has its lines to itself can be corrected where it stands.
                if (hasPuzzle || !isAlone)
                    record.layout = Layout::Embedded;
                found.push_back(std::move(record));
            }
        }
        return found;
    }

private:
    bool is(int row, RowRole role) const
    {
        return row >= 0 && row < m_size ? m_roles[row] == role : role == RowRole::Empty;
    }

    std::span<const GridRow> rowsOf(const Stretch& stretch) const
    {
        return m_rows.subspan(stretch.begin, std::min(stretch.end, m_size) - stretch.begin);
    }

    std::vector<Stretch> placeRows() const
    {
        const auto finder = [this](int begin, std::vector<Stretch>& all) {
            addStretches(begin, all);
        };
        std::vector<Stretch> joined;
        // Damage can cover any cells, so there is always a placing.
        const Placing placing = cheapestPlacing(m_size, finder).value_or(Placing());
        for (const Stretch& stretch : placing.stretches) {
            // An empty row within a damaged grid does not make two of it.
            if (!joined.empty() && joined.back().kind == Stretch::Kind::Damage
                && stretch.kind == Stretch::Kind::Damage && stretch.end - joined.back().begin <= 11)
                joined.back().end = stretch.end;
            else
                joined.push_back(stretch);
        }
        return joined;
    }

    void addStretches(int begin, std::vector<Stretch>& all) const
    {
        if (m_end == TableEnd::MoreRows && begin + 11 > m_size) {
            all.push_back({Stretch::Kind::Gap, begin, m_size});
            return;
        }
        const bool startsRun = !is(begin - 1, RowRole::Cells);
        if (!is(begin, RowRole::Cells)) {
            all.push_back({Stretch::Kind::Gap, begin, begin + 1});
        } else if (m_size > 9 && mayBeTitle(begin)) {
            all.push_back({Stretch::Kind::Gap, begin, begin + 1, PlacingCost::title});
        }
        if (is(begin, RowRole::Cells) && startsRun) {
            int end = begin;
            while (is(end, RowRole::Cells))
                ++end;
            all.push_back({Stretch::Kind::Damage, begin, end, PlacingCost::damage});
        }
        addGrid({Stretch::Kind::Grid, begin, begin + 9}, all);
        if (is(begin + 3, RowRole::Empty) && is(begin + 7, RowRole::Empty))
            addGrid({Stretch::Kind::SpreadGrid, begin, begin + 11}, all);
    }

    /// A lone digit may be the number of the grid below it.
    bool mayBeTitle(int index) const
    {
        const GridRow& row = m_rows[index];
        const bool startsRun = !is(index - 1, RowRole::Cells);
        const bool headsCells = is(index + 1, RowRole::Cells) && row.fields.front().isCell();
        return (row.mayBeTitle && (startsRun || index + 1 == m_size))
               || (row.cellCount() == 1 && (startsRun || headsCells));
    }

    void addGrid(Stretch stretch, std::vector<Stretch>& all) const
    {
        const auto isTitle = [this](int row) {
            return is(row, RowRole::Heading) && m_rows[row].cellCount() < 2
                   && std::ranges::any_of(m_rows[row].fields, isLongWord);
        };
        const auto roles = std::span(m_roles).subspan(stretch.begin, rowsOf(stretch).size());
        if ((stretch.end > m_size && m_end != TableEnd::EmptyRows)
            || std::ranges::count(roles, RowRole::Cells) == 0 || isTitle(stretch.begin)
            || isTitle(stretch.end - 1))
            return;
        stretch.cost = Band(m_rows, stretch).cost();
        if (stretch.kind == Stretch::Kind::Grid || stretch.cost == 0)
            all.push_back(stretch);
    }

    std::vector<Record> recordsIn(std::span<const Stretch> stretches, std::size_t index) const
    {
        const Stretch& stretch = stretches[index];
        const LineNumber line = m_rows[stretch.begin].line;
        if (stretch.kind == Stretch::Kind::Damage)
            return {faultyRows({.kind = ParseError::Kind::WrongRowCount,
                                .line = line,
                                .detail = rowCountOf(stretch)})};
        // An unsound grid may have taken the gap before its neighbour for the row that it lacks.
        const bool borrowsGap =
            (index > 0 && stretches[index - 1].end == stretch.begin
             && is(stretch.begin, RowRole::Empty))
            || (index + 1 < stretches.size() && stretches[index + 1].begin == stretch.end
                && is(stretch.end - 1, RowRole::Empty));
        if (stretch.kind == Stretch::Kind::Ambiguous
            || (stretch.cost == PlacingCost::unsound && borrowsGap)
            || (stretch.cost >= PlacingCost::sparse && stretches.size() > 1))
            return {faultyRows({.kind = ParseError::Kind::AmbiguousGrid, .line = line})};
        return Band(m_rows, stretch).records();
    }

    /// Empty rows at either end may be the grid's own, so long as it stays short of nine.
    int rowCountOf(Stretch damage) const
    {
        while (damage.end - damage.begin < 8 && damage.begin > 0
               && is(damage.begin - 1, RowRole::Empty))
            --damage.begin;
        while (damage.end - damage.begin < 8 && damage.end < m_size
               && is(damage.end, RowRole::Empty))
            ++damage.end;
        return damage.end - damage.begin;
    }

    bool isOtherData(const Stretch& stretch) const
    {
        int cells = 0;
        int rows = 0;
        for (const GridRow& row : rowsOf(stretch)) {
            if (row.cellCount() > 0 && !row.isDoubtful)
                return false;
            cells += row.cellCount();
            rows += row.cellCount() > 0 ? 1 : 0;
        }
        return rows < fewestRowsOfDamagedGrid || cells < fewestCluesOfAnyPuzzle;
    }

    std::span<const GridRow> m_rows;
    int m_size;
    TableEnd m_end;
    std::vector<RowRole> m_roles;
};

Record recordOfPlainRows(std::span<const GridRow> rows)
{
    GridFields fields{};
    for (Cell cell : CellSet::all())
        fields[cell.index()] = &rows[cell.row()].fields[cell.column()];
    Record record{.content = contentOf(fields),
                  .layout = Layout::Rows,
                  .line = rows.front().line,
                  .span = {rows.front().span.begin, rows.back().span.end},
                  .hasRemark = std::ranges::any_of(rows, &GridRow::hasRemark)};
    record.cellOffsets.reserve(fields.size());
    for (const Field* field : fields) {
        record.cellOffsets.push_back(field->offset);
        if (field->isEntry || !field->notes.empty())
            record.layout = Layout::CandidateRows;
    }
    if (std::ranges::any_of(rows, &GridRow::isEmbedded))
        record.layout = Layout::Embedded;
    return record;
}

} // namespace

bool numbersColumns(const GridRow& row)
{
    int count = 0;
    int first = 0;
    for (const Field& field : row.fields) {
        if (!field.isCell())
            continue;
        first = count == 0 ? field.number : first;
        // Some go on counting over the grids beside the first, in numbers that are no cells.
        if (field.number != first + count % 9 && field.number != first + count)
            return false;
        ++count;
    }
    return count >= 9 && (first == 0 || first == 1);
}

std::vector<Record> gridsInTable(std::span<const GridRow> rows, TableEnd end)
{
    std::vector<Record> found;
    if (isPlainStack(rows)) {
        for (; !rows.empty(); rows = rows.subspan(9))
            found.push_back(recordOfPlainRows(rows.first(9)));
    } else if (isOtherSize(rows)) {
        found = {faultyRows({.kind = ParseError::Kind::OtherSize,
                             .line = rows.front().line,
                             .detail = std::ssize(rows)})};
        shareSpan(found, {rows.front().span.begin, rows.back().span.end});
    } else {
        found = RowPlacer(rows, end).records();
    }
    return found;
}

} // namespace crosshatch::internal
