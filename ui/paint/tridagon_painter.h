#pragma once

#include "ui/paint/staged_painter.h"

namespace crosshatch::internal {

/// Adds a tridagon's parity to its marks: the slope of each diagonal, and then the direction in
/// which its digits count up.
class TridagonPainter final : public StagedPainter {
public:
    using StagedPainter::StagedPainter;

    void paintBelow() override;

private:
    /// `slope` is from the centre of a cell to the lower end of its stripe, in cells.
    void paintStripes(CellSet cells, QPointF slope, Ink ink);
    void paintHeads(CellSet cells, QPointF direction, Ink ink, int stage);
};

} // namespace crosshatch::internal
