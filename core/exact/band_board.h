#pragma once

#include "core/board/grid.h"

namespace crosshatch::internal {

/// The candidates of a grid, laid out for search: one word for each digit in each band of three
/// rows, so that a few table look-ups make all of a digit's deductions in that band.
class BandBoard {
public:
    /// The open cells, by their number of candidates.
    struct OpenCells {
        CellSet all;
        CellSet withTwo;
    };

    explicit BandBoard(const Grid& puzzle);

    void place(Candidate candidate);
    void remove(Candidate candidate);
    /// Applies singles and locked candidates until nothing changes. False on a contradiction.
    bool propagate();

    // These describe the board as a successful propagate() left it.
    bool isSolved() const { return (m_open[0] | m_open[1] | m_open[2]) == 0; }
    OpenCells openCells() const;
    DigitSet candidates(Cell cell) const;
    Grid solution() const;

private:
    /// A band's 27 cells, top row in the lowest bits.
    using BandCells = std::uint32_t;
    enum class Progress : std::uint8_t { None, Some, Contradiction };

    template <int Band>
    Progress settleBand();
    template <int Band>
    bool settleDigit(int digit);
    Progress placeNakedSingles();

    std::array<std::array<BandCells, 9>, 3> m_places{};
    /// `m_places` when its consequences were last drawn.
    std::array<std::array<BandCells, 9>, 3> m_settled{};
    std::array<BandCells, 3> m_open{};
    std::array<BandCells, 3> m_withTwo{};
};

} // namespace crosshatch::internal
