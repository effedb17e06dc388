#include "core/exact/band_board.h"

#include "core/board/geometry.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

constexpr int cellsInBand = 27;
constexpr std::uint32_t wholeBand = (1U << cellsInBand) - 1;
constexpr std::uint32_t topRowOfBand = 0x1ff;
/// Multiplying by this copies the top row to all three.
constexpr std::uint32_t leftColumnOfBand = 1 | 1 << 9 | 1 << 18;

/// A triad is the three cells that a row shares with a box. A band has nine, numbered like cells.
struct BandTables {
    /// By a row's cells: the triads that they lie in.
    std::array<std::uint8_t, 512> triadsOfRow{};
    /// By the triads open to a digit: the cells of those that belong to some way of giving it one
    /// triad in each row and each box.
    std::array<std::uint32_t, 512> viableCells{};
    /// By the columns open to a digit: all cells but those of a column that is its box's only one.
    std::array<std::uint32_t, 512> leftToOtherBands{};
    /// By cell: the others of its row and box.
    std::array<std::uint32_t, cellsInBand> peers{};
};

constexpr std::uint32_t viableCellsOf(unsigned triads)
{
    std::uint32_t viable = 0;
    std::array boxOfRow{0, 1, 2};
    do {
        unsigned needed = 0;
        std::uint32_t cells = 0;
        for (int row = 0; row < 3; ++row) {
            needed |= 1U << (row * 3 + boxOfRow[row]);
            cells |= 7U << (row * 9 + boxOfRow[row] * 3);
        }
        if ((triads & needed) == needed)
            viable |= cells;
    } while (std::next_permutation(boxOfRow.begin(), boxOfRow.end()));
    return viable;
}

constexpr BandTables bandTables = [] {
    BandTables tables;
    for (unsigned bits = 0; bits < 512; ++bits) {
        tables.viableCells[bits] = viableCellsOf(bits);
        tables.leftToOtherBands[bits] = wholeBand;
        for (int box = 0; box < 3; ++box) {
            const unsigned inBox = bits & (7U << (box * 3));
            if (inBox != 0)
                tables.triadsOfRow[bits] |= static_cast<std::uint8_t>(1 << box);
            if (std::has_single_bit(inBox))
                tables.leftToOtherBands[bits] &= ~(inBox * leftColumnOfBand);
        }
    }
    for (int cell = 0; cell < cellsInBand; ++cell)
        tables.peers[cell] = static_cast<std::uint32_t>(peersOf(Cell(cell)).bits()) & wholeBand;
    return tables;
}();

constexpr unsigned triadsOfBand(std::uint32_t cells)
{
    const auto& ofRow = bandTables.triadsOfRow;
    return ofRow[cells & topRowOfBand] | ofRow[(cells >> 9) & topRowOfBand] << 3
           | ofRow[cells >> 18] << 6;
}

constexpr unsigned columnsOfBand(std::uint32_t cells)
{
    return (cells | cells >> 9 | cells >> 18) & topRowOfBand;
}

/// Those of `cells` that are alone in their row. No row may be empty.
constexpr std::uint32_t aloneInRow(std::uint32_t cells)
{
    constexpr std::uint32_t rightColumn = leftColumnOfBand << 8;
    constexpr std::uint32_t otherColumns = wholeBand & ~rightColumn;
    const std::uint32_t allButFirst = cells & (cells - leftColumnOfBand);
    // The sum carries into the right column of each row that has a second cell.
    const std::uint32_t crowded =
        (((allButFirst & otherColumns) + otherColumns) | allButFirst) & rightColumn;
    return cells & ~((crowded << 1) - (crowded >> 8));
}

constexpr CellSet cellsOfBands(const std::array<std::uint32_t, 3>& bands)
{
    return CellSet::fromBits(bands[0] | Bits128{bands[1]} << cellsInBand
                             | Bits128{bands[2]} << (2 * cellsInBand));
}

} // namespace

BandBoard::BandBoard(const Grid& puzzle)
{
    std::array<BandCells, 9> columns{};
    std::array<std::array<BandCells, 9>, 3> clues{};
    std::array<std::array<BandCells, 9>, 3> seen{};
    for (int band = 0; band < 3; ++band) {
        BandCells filled = 0;
#pragma GCC unroll 27
        for (int cell = 0; cell < cellsInBand; ++cell)
            filled |= BandCells{puzzle.value(Cell(band * cellsInBand + cell)) != 0} << cell;
        m_open[band] = wholeBand & ~filled;
        for (; filled != 0; filled &= filled - 1) {
            const int cell = std::countr_zero(filled);
            const int digit = puzzle.value(Cell(band * cellsInBand + cell)) - 1;
            clues[band][digit] |= 1U << cell;
            seen[band][digit] |= bandTables.peers[cell];
        }
        for (int digit = 0; digit < 9; ++digit)
            columns[digit] |= clues[band][digit];
    }
    // A clue that sees its like loses its only candidate, which propagation will notice.
    for (int digit = 0; digit < 9; ++digit) {
        const BandCells taken = columnsOfBand(columns[digit]) * leftColumnOfBand;
        for (int band = 0; band < 3; ++band) {
            m_places[band][digit] =
                ((m_open[band] & ~taken) | clues[band][digit]) & ~seen[band][digit];
            m_settled[band][digit] = ~BandCells{0};
        }
    }
}

void BandBoard::place(Candidate candidate)
{
    const int cell = candidate.cell.index();
    m_places[cell / cellsInBand][candidate.digit.index()] &= ~bandTables.peers[cell % cellsInBand];
}

void BandBoard::remove(Candidate candidate)
{
    const int cell = candidate.cell.index();
    m_places[cell / cellsInBand][candidate.digit.index()] &= ~(1U << (cell % cellsInBand));
}

template <int Band>
[[gnu::always_inline]] inline bool BandBoard::settleDigit(int digit)
{
    BandCells places = m_places[Band][digit];
    places &= bandTables.viableCells[triadsOfBand(places)];
    if (places == 0)
        return false;

    const BandCells elsewhere = bandTables.leftToOtherBands[columnsOfBand(places)];
    m_places[(Band + 1) % 3][digit] &= elsewhere;
    m_places[(Band + 2) % 3][digit] &= elsewhere;

    const BandCells unsolved = ~aloneInRow(places);
    m_open[Band] &= unsolved;
#pragma GCC unroll 9
    for (BandCells& ofOtherDigit : m_places[Band])
        ofOtherDigit &= unsolved;
    m_places[Band][digit] = m_settled[Band][digit] = places;
    return true;
}

template <int Band>
BandBoard::Progress BandBoard::settleBand()
{
    // Gathering the changes first costs one unpredictable branch a band, not one a digit.
    unsigned changed = 0;
#pragma GCC unroll 9
    for (int digit = 0; digit < 9; ++digit)
        changed |= unsigned{m_places[Band][digit] != m_settled[Band][digit]} << digit;
    if (changed == 0)
        return Progress::None;
    for (; changed != 0; changed &= changed - 1)
        if (!settleDigit<Band>(std::countr_zero(changed)))
            return Progress::Contradiction;
    return Progress::Some;
}

BandBoard::Progress BandBoard::placeNakedSingles()
{
    Progress progress = Progress::None;
    for (int band = 0; band < 3; ++band) {
        BandCells once = 0;
        BandCells twice = 0;
        BandCells thrice = 0;
#pragma GCC unroll 9
        for (BandCells places : m_places[band]) {
            thrice |= twice & places;
            twice |= once & places;
            once |= places;
        }
        if (once != wholeBand)
            return Progress::Contradiction;
        m_withTwo[band] = twice & ~thrice;
        for (BandCells singles = m_open[band] & ~twice; singles != 0; singles &= singles - 1) {
            const int cell = std::countr_zero(singles);
#pragma GCC unroll 9
            for (BandCells& places : m_places[band])
                places &= ~(bandTables.peers[cell] * ((places >> cell) & 1));
            progress = Progress::Some;
        }
    }
    return progress;
}

bool BandBoard::propagate()
{
    for (;;) {
        Progress progress = std::max({settleBand<0>(), settleBand<1>(), settleBand<2>()});
        if (progress == Progress::None)
            progress = placeNakedSingles();
        if (progress != Progress::Some)
            return progress == Progress::None;
    }
}

BandBoard::OpenCells BandBoard::openCells() const
{
    return {cellsOfBands(m_open), cellsOfBands(m_withTwo)};
}

DigitSet BandBoard::candidates(Cell cell) const
{
    const auto& places = m_places[cell.index() / cellsInBand];
    const int bit = cell.index() % cellsInBand;
    unsigned digits = 0;
#pragma GCC unroll 9
    for (int digit = 0; digit < 9; ++digit)
        digits |= ((places[digit] >> bit) & 1) << digit;
    return DigitSet::fromBits(static_cast<DigitSet::Bits>(digits));
}

Grid BandBoard::solution() const
{
    assert(isSolved());
    Grid grid;
    for (int band = 0; band < 3; ++band) {
        for (int digit = 0; digit < 9; ++digit) {
            BandCells places = m_places[band][digit];
#pragma GCC unroll 3
            for (int row = 0; row < 3; ++row, places &= places - 1)
                grid.setValue(Cell(band * cellsInBand + std::countr_zero(places)), digit + 1);
        }
    }
    return grid;
}

} // namespace crosshatch::internal
