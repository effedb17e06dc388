#pragma once

#include "core/format/progress.h"
#include "core/format/record_sink.h"
#include "core/format/table.h"

namespace crosshatch::internal {

/// Gathers rows into tables, and passes on the grids in them. Rows count only once their table has
/// ended, since one row too few would shift every puzzle after it. The last puzzle is then held
/// for the progress that may follow.
class GridAssembler {
public:
    /// With more fields than this in one unbroken table, the grids so far are judged on their own.
    static constexpr std::size_t maxWaitingFields = Cell::count * 4096;

    explicit GridAssembler(RecordSink& sink)
        : m_sink(sink)
    {
    }

    /// The rows are those of a workbook's sheet, which goes on to the right and below.
    void takeAsSheet() { m_isSheet = true; }
    void addRow(GridRow row, const RawLine& line);
    void noteDashBlanks() { m_dashesAreBlanks = true; }
    /// Ends the table, except between the bands of a grid, and between rows that all stand apart.
    void addEmptyLine(const RawLine& line);
    void endTable();

    /// Whether the table so far has spaces for blanks, or has written its blanks out.
    bool isSpaced() const { return !m_rows.empty() && m_rows.back().isSpaced; }
    bool showsBlanks() const { return m_showsBlanks; }

    // Progress belongs to the grid that is held, whose span grows to cover it. From the first
    // damage on it is a bad record of its own, so that the clues still load and its text is kept.
    void addSection(const SdkSection& section);
    /// False if no grid is held.
    bool addMove(const SavedMove& move, const RawLine& line);
    void addDamage(Record damage);
    /// Passes on the puzzle that is held, if any.
    void release();

private:
    bool isRule(const GridRow& row) const;
    bool mayHaveLostTabs() const;
    std::vector<Record> findGrids(TableEnd end);
    void takeEarlyGrids();
    void hold(Record record);

    RecordSink& m_sink;
    std::vector<GridRow> m_rows;
    std::size_t m_fields = 0;
    bool m_isSheet = false;
    bool m_showsBlanks = false;
    bool m_dashesAreBlanks = false;
    /// How many of the rows have an empty line after them, and whether the last has.
    std::size_t m_rowsApart = 0;
    bool m_isAfterEmptyLine = false;
    std::optional<Record> m_held;
    Table<Cell, DigitSet> m_removed;
};

} // namespace crosshatch::internal
