#pragma once

#include "core/format/line_splitter.h"
#include "core/format/progress.h"
#include "core/format/record_sink.h"
#include "core/format/row_recognisers.h"

namespace crosshatch::internal {

/// Gathers rows into puzzles. Rows count only once their grid has ended, since one row too few
/// would shift every puzzle after it. The last puzzle is then held for the progress that may
/// follow.
class GridAssembler {
public:
    /// With more rows than this in one unbroken grid, those so far are taken to be sound.
    static constexpr std::size_t maxWaitingRows = 9 * 4096;

    explicit GridAssembler(RecordSink& sink)
        : m_sink(sink)
    {
    }

    void addRow(GridRow row, const RawLine& line);
    void noteDashBlanks() { m_dashesAreBlanks = true; }
    /// Ends the grid, except between its bands.
    void addEmptyLine();
    void endGrid();

    /// The puzzle that `line` adds progress to, whose span now covers that line. May be null.
    Position* continueHeld(const RawLine& line);
    void addMove(const SavedMove& move, const RawLine& line);
    /// Passes on the puzzle that is held, if any.
    void release();

private:
    void dropRules();
    void takeWholePuzzles();

    RecordSink& m_sink;
    std::vector<GridRow> m_rows;
    std::size_t m_dashRows = 0;
    bool m_dashesAreBlanks = false;
    std::optional<Record> m_held;
    Table<Cell, DigitSet> m_removed;
};

} // namespace crosshatch::internal
