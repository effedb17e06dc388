#include "ui/picture/clue_style.h"

#include "core/exact/solver.h"
#include "ui/picture/puzzle_odds.h"
#include "ui/picture/quantile.h"

#include <vector>

namespace crosshatch::internal {
namespace {

// Each distance is scaled so that digits of one style are seldom more than 1 apart.
using StyleDistance = float (*)(const SeenCell&, const SeenCell&);

/// The edges of strokes, and JPEG, mix some of the ground into the ink. This is what remains of the
/// difference in ink when that is allowed for.
QVector3D inkDifference(const SeenCell& one, const SeenCell& other, QVector3D scale)
{
    const QVector3D ink = (one.ink - other.ink) * scale;
    const QVector3D ground = (one.ground - other.ground) * scale;
    const float share = QVector3D::dotProduct(ink, ground) / (ground.lengthSquared() + 1e-3F);
    return ink - std::clamp(share, 0.F, 0.8F) * ground;
}

float hueDistance(const SeenCell& one, const SeenCell& other)
{
    return inkDifference(one, other, {0, 1, 1}).length() / 5;
}

float brightnessDistance(const SeenCell& one, const SeenCell& other)
{
    return inkDifference(one, other, {1, 0, 0}).length() / 12;
}

float inkDistance(const SeenCell& one, const SeenCell& other)
{
    return std::hypot(hueDistance(one, other), brightnessDistance(one, other));
}

/// How much ink there is to a length of stroke, which blurring does not change.
float weightDistance(const SeenCell& one, const SeenCell& other)
{
    const auto weightOf = [](const SeenCell& cell) {
        return cell.strokeWidth * (cell.ink - cell.ground).length() + 0.1F;
    };
    return std::abs(std::log(weightOf(one) / weightOf(other))) / 0.1F;
}

float widthDistance(const SeenCell& one, const SeenCell& other)
{
    return std::abs(one.strokeWidth - other.strokeWidth) / 0.006F;
}

float heightDistance(const SeenCell& one, const SeenCell& other)
{
    return std::abs(one.height - other.height) / 0.03F;
}

float groundDistance(const SeenCell& one, const SeenCell& other)
{
    return (one.ground - other.ground).length() / 4;
}

/// One way of parting the digits.
struct Parting {
    CellSet clues;
    /// Highlighted so that their style says little. Some of them are among the clues.
    CellSet unsure;
    double odds = 0;
};

class StyleSorter {
public:
    StyleSorter(const SeenCells& cells, CellSet typed)
        : m_cells(cells)
        , m_typed(typed)
    {
        for (Cell cell : CellSet::all())
            if (cells[cell].likeliestValue() == 0)
                m_blanks.insert(cell);
    }

    std::vector<Parting> partings() const
    {
        std::vector<Parting> all{{m_typed}};
        for (StyleDistance distance : {hueDistance, brightnessDistance, inkDistance, weightDistance,
                                       widthDistance, heightDistance, groundDistance})
            for (Cell model : modelsBy(distance))
                addPartings(distance, model, all);
        for (Parting& parting : all)
            parting.odds += puzzleOddsWithBestGuess(parting);
        return all;
    }

private:
    /// The cells of `among` from the most like `model` to the least, with their distances.
    std::vector<std::pair<float, Cell>> rankedBy(StyleDistance distance, Cell model,
                                                 CellSet among) const
    {
        std::vector<std::pair<float, Cell>> ranked;
        for (Cell cell : among)
            ranked.emplace_back(distance(m_cells[cell], m_cells[model]), cell);
        std::sort(ranked.begin(), ranked.end());
        return ranked;
    }

    CellSet alike(StyleDistance distance, Cell model, CellSet among, float reach) const
    {
        CellSet found;
        for (Cell cell : among)
            if (distance(m_cells[cell], m_cells[model]) <= reach)
                found.insert(cell);
        return found;
    }

    /// A typical digit of each style that is common.
    std::vector<Cell> modelsBy(StyleDistance distance) const
    {
        std::vector<Cell> models;
        for (CellSet left = m_typed; left.size() >= fewestOfAStyle && models.size() < 3;) {
            const auto looseness = [&](Cell cell) {
                return rankedBy(distance, cell, left)[fewestOfAStyle - 1].first;
            };
            models.push_back(std::ranges::min(left, {}, looseness));
            left -=
                alike(distance, models.back(), left, std::max(1.5F, 2 * looseness(models.back())));
        }
        return models;
    }

    /// Takes `model` for a clue, and parts the digits at each gap in their distances from it.
    void addPartings(StyleDistance distance, Cell model, std::vector<Parting>& all) const
    {
        const auto ranked = rankedBy(distance, model, m_typed);
        CellSet clues;
        for (std::size_t last = 0; last + 1 < ranked.size(); ++last) {
            clues.insert(ranked[last].second);
            const float spread = ranked[last * 3 / 4].first;
            const float clarity = (ranked[last + 1].first - ranked[last].first) / (0.6F + spread);
            if (clues.size() < fewestOfAStyle || clarity < 0.8)
                continue;
            const float reach = (ranked[last].first + ranked[last + 1].first) / 2;
            Parting parting = distance == groundDistance ? byShading(clues, model, reach)
                                                         : byInk(clues, distance);
            parting.odds += std::min(3.0 * (clarity - 1.5), 7.0) + prominenceOf(clues);
            all.push_back(parting);
        }
    }

    Parting byShading(CellSet shaded, Cell model, float reach) const
    {
        // Shading that blank cells have too marks boxes or a selection, not clues.
        Parting parting{shaded};
        if (alike(groundDistance, model, m_blanks, reach).size() > 1 || m_blanks.empty())
            parting.odds = m_blanks.empty() ? -3 : -sureOdds;
        for (Cell cell : m_typed - shaded) {
            const int likeBlanks = alike(groundDistance, cell, m_blanks, 1.5).size();
            if (2 * likeBlanks < m_blanks.size())
                parting.unsure.insert(cell);
            if (likeBlanks == 0 && !m_blanks.empty())
                parting.clues.insert(cell);
        }
        return parting;
    }

    Parting byInk(CellSet clues, StyleDistance distance) const
    {
        // A selected cell has a ground that few others have, and often an ink of its own.
        const CellSet others = m_typed - clues;
        CellSet selected;
        for (Cell cell : others)
            if (alike(groundDistance, cell, CellSet::all(), 8).size() <= 9)
                selected.insert(cell);
        Parting parting{clues, selected};
        for (Cell cell : selected)
            if (!alike(distance, cell, others - selected, 3).empty()
                && !alike(inkDistance, cell, others - selected, 4).empty())
                parting.unsure.erase(cell);

        // Some programs give every 5 an ink of its own while a 5 is selected.
        for (int value = 1; value <= 9; ++value) {
            CellSet same;
            for (Cell cell : m_typed)
                if (m_cells[cell].likeliestValue() == value)
                    same.insert(cell);
            if (!same.empty() && others.contains(same)
                && alike(inkDistance, same.first(), others - same, 3).empty())
                parting.unsure |= same;
        }
        if (parting.unsure == others)
            parting.clues = m_typed;
        return parting;
    }

    /// Clues are usually the plainer and the heavier digits, and seldom more than 40.
    double prominenceOf(CellSet clues) const
    {
        const auto excess = [&](auto measure) {
            double sum = 0;
            for (Cell cell : m_typed)
                sum += measure(m_cells[cell])
                       / (clues.contains(cell) ? clues.size() : -(m_typed - clues).size());
            return sum;
        };
        const double colour = excess(
            [](const SeenCell& cell) -> double { return std::hypot(cell.ink.y(), cell.ink.z()); });
        const double weight = excess([](const SeenCell& cell) -> double {
            return std::log(cell.strokeWidth * (cell.ink - cell.ground).length() + 0.1);
        });
        return std::clamp(-colour / 10, -1.5, 1.5) + std::clamp(weight / 0.15, -1.5, 1.5)
               - 0.1 * std::max(0, clues.size() - 40);
    }

    /// Settles the unsure cells as the pattern or the rules suggest, if they do.
    double puzzleOddsWithBestGuess(Parting& parting) const
    {
        const CellSet sure = parting.clues - parting.unsure;
        CellSet paired;
        for (Cell cell : parting.unsure)
            if (const Cell partner(80 - cell.index());
                sure.contains(partner)
                || (parting.unsure.contains(partner) && parting.clues.contains(cell)))
                paired.insert(cell);
        const auto oddsOf = [this](CellSet clues) {
            Grid grid;
            for (Cell cell : clues)
                grid.setValue(cell, m_cells[cell].likeliestValue());
            return puzzleOddsOf(grid);
        };
        parting.clues = std::ranges::max(
            std::array{parting.clues, sure | paired, sure | parting.unsure}, {}, oddsOf);
        return oddsOf(parting.clues);
    }

    /// Fewer than a puzzle's clues, as highlights may hide the style of some.
    static constexpr int fewestOfAStyle = 12;

    const SeenCells& m_cells;
    CellSet m_typed;
    CellSet m_blanks;
};

} // namespace

ClueOdds clueOddsByStyle(const SeenCells& cells, CellSet typed)
{
    const std::vector<Parting> partings = StyleSorter(cells, typed).partings();
    const Parting best = std::ranges::max(partings, {}, &Parting::odds);
    ClueOdds odds;
    for (Cell cell : CellSet::all()) {
        // A cell is as sure as the best parting is ahead of those that disagree about it.
        const bool isClue = best.clues.contains(cell);
        double lead = best.unsure.contains(cell) ? 1 : sureOdds;
        for (const Parting& rival : partings)
            if (rival.clues.contains(cell) != isClue)
                lead = std::min(lead, best.odds - rival.odds + 0.1);
        odds[cell] = isClue || !typed.contains(cell) ? lead : -lead;
    }
    return odds;
}

} // namespace crosshatch::internal
