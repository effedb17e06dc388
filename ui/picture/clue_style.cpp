#include "core/exact/solver.h"
#include "core/repair/plausibility.h"
#include "ui/picture/clue_odds.h"
#include "ui/picture/digit_style.h"
#include "ui/picture/lighting.h"

#include <vector>

namespace crosshatch::internal {
namespace {

/// One way of parting the digits into clues and the rest.
struct Parting {
    CellSet clues;
    /// Highlighted so that their style says little. Some of them may be among the clues.
    CellSet unsure;
    /// The log odds for it: by the look of the digits, and then by the puzzle that they make.
    double byLook = 0;
    double byPuzzle = 0;

    double odds() const { return byLook + byPuzzle; }
};

class StyleSorter {
public:
    StyleSorter(const SeenCells& cells, CellSet typed)
        : m_styles(stylesOf(cells, typed))
        , m_typed(typed)
        , m_isEvenlyLit(isEvenlyLit(cells))
        , m_digits(likeliestDigitsOf(cells, typed))
        , m_blanks(CellSet::all() - likeliestDigitsOf(cells).filledCells())
    {
    }

    /// The first takes every digit for a clue.
    std::vector<Parting> partings() const
    {
        std::vector<Parting> all{
            {.clues = m_typed, .byLook = m_isEvenlyLit ? 0.0 : unevenLightOdds}};
        for (StyleDistance distance :
             {hueDistance, brightnessDistance, inkDistance, weightDistance, lightnessDistance,
              heightDistance, groundDistance, shadingDistance})
            // In a photo, a crease or a blurred line can join a digit and make it seem taller.
            if (m_isEvenlyLit || distance != heightDistance)
                for (Cell model : modelsBy(distance))
                    addPartings(distance, model, all);
        for (Parting& parting : all)
            parting.byPuzzle = bestPuzzleOddsOf(parting);

        // Setting only the red digits aside is no answer if the others clearly part again.
        std::vector<Parting> judged = all;
        for (std::size_t index = 1; index < all.size(); ++index)
            for (const Parting& finer : all)
                if (finer.byPuzzle >= 0 && all[index].clues.contains(finer.clues - finer.unsure)
                    && !(all[index].clues - all[index].unsure - finer.clues - finer.unsure).empty())
                    judged[index].byLook =
                        std::min(judged[index].byLook, all[index].byLook - finer.byLook);
        return judged;
    }

    /// Settles the unsure cells one or two at a time, for as long as that makes a puzzle that a
    /// setter is likelier to have made.
    CellSet likeliestClues(const Parting& parting) const
    {
        // A first guess that a cell is a clue must outweigh what plausibility charges for a clue.
        const double perDropped = (m_typed - parting.clues - parting.unsure).empty() ? 5 : 2.3;
        const auto oddsOf = [&](CellSet clues) {
            const Grid puzzle = m_digits.only(clues);
            const Verdict verdict = solveExactly(puzzle).verdict;
            if (verdict != Verdict::Unique)
                return verdict == Verdict::Multiple ? -1000.0 + clues.size()
                                                    : -2000.0 - clues.size();
            return std::log(plausibilityOf(puzzle)) - perDropped * (parting.clues - clues).size();
        };
        CellSet best = parting.clues;
        double bestOdds = oddsOf(best);
        for (CellSet before; before != best;) {
            before = best;
            for (Cell one : parting.unsure)
                for (Cell other : parting.unsure)
                    if (!(other < one))
                        if (const double odds = oddsOf(before ^ CellSet{one, other});
                            odds > bestOdds) {
                            best = before ^ CellSet { one, other };
                            bestOdds = odds;
                        }
        }
        return solveExactly(m_digits.only(best)).verdict == Verdict::Unique ? best : parting.clues;
    }

private:
    /// The cells of `among` from the most like `model` to the least, with their distances.
    std::vector<std::pair<float, Cell>> rankedBy(StyleDistance distance, Cell model,
                                                 CellSet among) const
    {
        std::vector<std::pair<float, Cell>> ranked;
        for (Cell cell : among)
            ranked.emplace_back(distance(m_styles[cell], m_styles[model]), cell);
        std::sort(ranked.begin(), ranked.end());
        return ranked;
    }

    CellSet alike(StyleDistance distance, Cell model, CellSet among, float reach) const
    {
        CellSet found;
        for (Cell cell : among)
            if (distance(m_styles[cell], m_styles[model]) <= reach)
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
            if (clues.size() < fewestOfAStyle || clarity < 0.7)
                continue;
            const bool isByGround = distance == groundDistance || distance == shadingDistance;
            Parting parting = isByGround ? byShading(clues) : byInk(clues, distance);
            if (parting.unsure.size() > mostUnsure)
                continue;
            // Few puzzles have more than 40 clues.
            parting.byLook +=
                std::min(3.0 * (clarity - 1.5), 8.0) - 0.1 * std::max(0, clues.size() - 40);
            all.push_back(parting);
        }
    }

    Parting byShading(CellSet shaded) const
    {
        if (m_blanks.empty())
            return {.clues = shaded};
        // Shading that blank cells have too marks boxes or a selection, not clues.
        const auto isLikeBlanks = [this](Cell cell) {
            return alike(groundDistance, cell, m_blanks, 1.5).size() > 1;
        };
        const bool isForClues = 4 * std::ranges::count_if(shaded, isLikeBlanks) < shaded.size();
        Parting parting{.clues = shaded, .byLook = isForClues ? 2 : -2 * sureOdds};

        // A highlight hides whether a cell is shaded.
        for (Cell cell : m_typed) {
            const float reach = m_isEvenlyLit ? 1.5 : 6;
            const CellSet usual = shaded.contains(cell) ? shaded : m_blanks;
            if (3 * alike(groundDistance, cell, usual, reach).size() >= usual.size())
                continue;
            parting.unsure.insert(cell);
            if (alike(groundDistance, cell, m_blanks, reach).empty())
                parting.clues.insert(cell);
        }
        return parting;
    }

    Parting byInk(CellSet clues, StyleDistance distance) const
    {
        // A cell that is selected, or whose digit clashes, may have an ink of its own.
        const CellSet others = m_typed - clues;
        CellSet selected;
        for (Cell cell : m_typed)
            if (alike(groundDistance, cell, CellSet::all(), 8).size() <= 9)
                selected.insert(cell);
        const CellSet clashing = others & m_digits.clashes();
        Parting parting{.clues = clues, .byLook = prominenceOf(clues)};
        for (Cell cell : selected | clashing) {
            const CellSet plain = (clues.contains(cell) ? clues : others) - selected - clashing;
            if (alike(inkDistance, cell, alike(distance, cell, plain, 3), 4).empty())
                parting.unsure.insert(cell);
        }

        // A thin digit that has no bold twin is the heaviest of its value, and so passes for a
        // clue.
        if (distance == lightnessDistance)
            for (Cell cell : clues)
                if (std::abs(m_styles[cell].weight - usualWeightOf(others))
                    < std::abs(m_styles[cell].weight - usualWeightOf(clues)))
                    parting.unsure.insert(cell);

        // Some programs give every 5 an ink of its own while a 5 is selected.
        for (Digit digit : DigitSet::all())
            if (const CellSet same = m_digits.cellsHolding(digit);
                !same.empty() && others.contains(same)
                && alike(inkDistance, same.first(), m_typed - same, 3).empty())
                parting.unsure |= same;
        if (parting.unsure.contains(others))
            parting.clues = m_typed - clashing;
        return parting;
    }

    float usualWeightOf(CellSet cells) const
    {
        float sum = 0;
        for (Cell cell : cells)
            sum += m_styles[cell].weight;
        return sum / static_cast<float>(cells.size());
    }

    /// Clues are usually the less colourful and the heavier digits.
    double prominenceOf(CellSet clues) const
    {
        double colour = 0;
        double weight = 0;
        for (Cell cell : m_typed) {
            const double share =
                1.0 / (clues.contains(cell) ? clues.size() : -(m_typed - clues).size());
            colour += share * std::hypot(m_styles[cell].ink.y(), m_styles[cell].ink.z());
            weight += share * m_styles[cell].weight;
        }
        return std::clamp(-colour / 10, -1.5, 1.5) + std::clamp(weight / 0.15, -1.5, 1.5);
    }

    /// Unsure cells count as clues if the puzzle needs them or its pattern has a place for them.
    double bestPuzzleOddsOf(const Parting& parting) const
    {
        CellSet paired = parting.clues - parting.unsure;
        for (Cell cell : parting.unsure)
            if (parting.clues.contains(Cell::at(8 - cell.row(), 8 - cell.column())))
                paired.insert(cell);
        const CellSet widest = parting.clues | (parting.unsure - m_digits.clashes());
        return std::max({puzzleOddsOf(m_digits.only(parting.clues)),
                         puzzleOddsOf(m_digits.only(paired)), puzzleOddsOf(m_digits.only(widest))});
    }

    /// Fewer than a puzzle's clues, as highlights may hide the style of some.
    static constexpr int fewestOfAStyle = 12;
    /// A selected row, column and box, and every other digit of the selected value.
    static constexpr int mostUnsure = 29;
    /// Shadows and glare make some digits of a photo differ, and paper has no typed entries.
    static constexpr double unevenLightOdds = 5;

    DigitStyles m_styles;
    CellSet m_typed;
    bool m_isEvenlyLit;
    Grid m_digits;
    CellSet m_blanks;
};

} // namespace

ClueOdds clueOddsByStyle(const SeenCells& cells, CellSet typed)
{
    const StyleSorter sorter(cells, typed);
    std::vector<Parting> partings = sorter.partings();
    const Parting best = std::ranges::max(partings, {}, &Parting::odds);
    // What neither the look nor the puzzle speaks for casts no doubt.
    std::erase_if(partings,
                  [](const Parting& each) { return each.byLook < 0 && each.byPuzzle < 0; });
    const CellSet clues = sorter.likeliestClues(best);
    ClueOdds odds;
    for (Cell cell : typed) {
        // A cell is as sure as the best parting is ahead of those that disagree about it.
        const bool isClue = clues.contains(cell);
        double lead = best.unsure.contains(cell) ? 1 : sureOdds;
        for (const Parting& rival : partings)
            if (rival.clues.contains(cell) != isClue && !rival.unsure.contains(cell))
                lead = std::min(lead, best.odds() - rival.odds() + 0.1);
        odds[cell] = isClue ? lead : -lead;
    }
    return odds;
}

} // namespace crosshatch::internal
