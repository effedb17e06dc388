#include "core/techniques/sue_de_coq.h"

#include "core/techniques/pattern.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

constexpr Difficulty sueDeCoqDifficulty = 60;

/// Cells of the line or the box, outside their crossing, that share digits with the crossing.
struct SueDeCoqArm {
    CellSet cells;
    DigitSet digits;
    /// How many of the crossing's digits these cells must take.
    int demand = 0;
};

/// Every useful arm among some cells of a house. Two or three of the nine are in the crossing.
class SueDeCoqArms {
public:
    void gather(const Board& board, CellSet cells, DigitSet crossingDigits, int mostDemand)
    {
        m_arms.front() = {};
        m_size = 1;
        for (Cell cell : cells)
            for (int index = 0,
                     known = (crossingDigits - board.candidates(cell)).hasSeveral() ? m_size : 0;
                 index < known; ++index) {
                const SueDeCoqArm& smaller = m_arms[index];
                const DigitSet digits = smaller.digits | board.candidates(cell);
                // The other arm needs two of the crossing's digits to itself.
                if ((crossingDigits - digits).hasSeveral())
                    m_arms[m_size++] = {smaller.cells | cell, digits,
                                        smaller.demand + 1
                                            - (digits - smaller.digits - crossingDigits).size()};
            }
        const auto isUseless = [mostDemand](const SueDeCoqArm& arm) {
            return arm.demand < 1 || arm.demand > mostDemand;
        };
        m_size = static_cast<int>(std::remove_if(m_arms.begin(), m_arms.begin() + m_size, isUseless)
                                  - m_arms.begin());
    }

    const SueDeCoqArm* begin() const { return m_arms.data(); }
    const SueDeCoqArm* end() const { return m_arms.data() + m_size; }

private:
    std::array<SueDeCoqArm, 1 << 7> m_arms;
    int m_size = 0;
};

Search addSueDeCoq(const Board& board, House line, House box, CellSet crossing,
                   std::array<SueDeCoqArms, 2>& arms, StepSink& found)
{
    const DigitSet digits = digitsIn(board, crossing);
    const int surplus = digits.size() - crossing.size();
    if (!crossing.hasSeveral() || surplus < 2)
        return Search::Continue;
    const CellSet restOfLine = (board.openCells() & cellsOf(line)) - crossing;
    const CellSet restOfBox = (board.openCells() & cellsOf(box)) - crossing;
    auto& [lineArms, boxArms] = arms;
    lineArms.gather(board, restOfLine, digits, surplus - 1);
    if (lineArms.begin() == lineArms.end())
        return Search::Continue;
    boxArms.gather(board, restOfBox, digits, surplus - 1);

    for (const SueDeCoqArm& inLine : lineArms)
        for (const SueDeCoqArm& inBox : boxArms) {
            if (inLine.demand + inBox.demand != surplus || inLine.cells.intersects(inBox.cells)
                || digits.intersects(inLine.digits & inBox.digits))
                continue;
            std::vector<Candidate> removed;
            for (Cell cell : (restOfLine | restOfBox) - inLine.cells - inBox.cells) {
                DigitSet taken;
                if (restOfLine.contains(cell))
                    taken |= inLine.digits | (digits - inBox.digits);
                if (restOfBox.contains(cell))
                    taken |= inBox.digits | (digits - inLine.digits);
                for (Digit digit : taken& board.candidates(cell))
                    removed.push_back({cell, digit});
            }
            if (!removed.empty()
                && found.add({.technique = Technique::SueDeCoq,
                              .difficulty = sueDeCoqDifficulty,
                              .removed = std::move(removed),
                              .marks = {{Role::Base, {}, crossing, digits},
                                        {Role::Cover, {line}, inLine.cells, inLine.digits},
                                        {Role::Extra, {box}, inBox.cells, inBox.digits}}})
                       == Search::Stop)
                return Search::Stop;
        }
    return Search::Continue;
}

} // namespace

void findSueDeCoq(const Board& board, StepSink& found)
{
    // Large, and so made only once.
    std::array<SueDeCoqArms, 2> arms;
    const HouseSet changed = found.housesToSearch();
    for (House box : allBoxes)
        for (House line : changed.contains(box) ? allLines : changed& allLines) {
            const CellSet shared = board.openCells() & cellsOf(box) & cellsOf(line);
            if (!shared.hasSeveral())
                continue;
            if (addSueDeCoq(board, line, box, shared, arms, found) == Search::Stop)
                return;
            for (Cell leftOut : shared)
                if (addSueDeCoq(board, line, box, shared - leftOut, arms, found) == Search::Stop)
                    return;
        }
}

} // namespace crosshatch::internal
