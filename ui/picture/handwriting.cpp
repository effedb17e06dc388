#include "ui/picture/clue_odds.h"
#include "ui/picture/quantile.h"

#include <vector>

namespace crosshatch::internal {
namespace {

/// Something that is much the same for all the print of one grid.
struct PrintTrait {
    float (*of)(const SeenCell&);
    /// Print varies by at least this much.
    float leastSpread;
};

/// How much of the paper's brightness the ink takes away, which a shadow does not change.
float darknessOf(const SeenCell& cell)
{
    return std::abs(cell.ground.x() - cell.ink.x()) / (std::max(cell.ground.x(), cell.ink.x()) + 1);
}

constexpr std::array printTraits{
    PrintTrait{[](const SeenCell& cell) { return cell.ink.y() - cell.ground.y(); }, 3},
    PrintTrait{[](const SeenCell& cell) { return cell.ink.z() - cell.ground.z(); }, 3},
    PrintTrait{[](const SeenCell& cell) { return cell.height; }, 0.025F},
    PrintTrait{[](const SeenCell& cell) { return cell.strokeWidth; }, 0.007F},
    PrintTrait{darknessOf, 0.05F},
};

/// Adds to `odds` how far each cell's trait is like that of the cells that are surely `printed`.
void weigh(const PrintTrait& trait, const SeenCells& cells, CellSet printed, ClueOdds& odds)
{
    std::vector<float> values;
    for (Cell cell : printed)
        values.push_back(trait.of(cells[cell]));
    const float usual = medianOf(values);
    for (float& value : values)
        value = std::abs(value - usual);
    const float spread = std::max(trait.leastSpread, quantileOf(values, 0.7));
    for (Cell cell : CellSet::all()) {
        // Pen is taken to vary several times as much. Smudges and glare limit what one trait
        // proves.
        const double spreads = (trait.of(cells[cell]) - usual) / spread;
        odds[cell] += std::max(-4.0, 0.9 - spreads * spreads / 4);
    }
}

/// Whether the `written` digits look only a little like pen, and the puzzle needs them.
bool isBlurredPrint(const SeenCells& cells, CellSet printed, CellSet written)
{
    std::vector<float> odds;
    for (Cell cell : written)
        odds.push_back(cells[cell].handwriting);
    constexpr int mostClues = 40;
    return medianOf(odds) < 3 && (printed | written).size() <= mostClues
           && puzzleOddsOf(likeliestDigitsOf(cells, printed | written))
                  > puzzleOddsOf(likeliestDigitsOf(cells, printed)) + 4;
}

} // namespace

ClueOdds printOddsOf(const SeenCells& cells)
{
    CellSet printed;
    CellSet written;
    for (Cell cell : CellSet::all())
        if (cells[cell].likeliestValue() != 0)
            (cells[cell].handwriting < 0 ? printed : written).insert(cell);

    ClueOdds odds;
    constexpr int fewestPrinted = 12;
    if (written.empty() || printed.size() < fewestPrinted
        || isBlurredPrint(cells, printed, written)) {
        for (Cell cell : CellSet::all())
            odds[cell] = written.contains(cell) && printed.size() >= fewestPrinted ? 2 : sureOdds;
        return odds;
    }
    // A lone digit that looks handwritten is more often blurred print.
    const double atLarge = std::log(printed.size() / static_cast<double>(written.size()));
    for (Cell cell : CellSet::all())
        odds[cell] = atLarge - cells[cell].handwriting;
    for (const PrintTrait& trait : printTraits)
        weigh(trait, cells, printed, odds);
    // For the same reason, the first few digits in pen are always left in doubt.
    for (Cell cell : CellSet::all())
        odds[cell] = std::max<double>(odds[cell], -written.size());
    return odds;
}

} // namespace crosshatch::internal
