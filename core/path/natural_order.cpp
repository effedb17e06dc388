#include "core/path/natural_order.h"

#include "core/board/lone_places.h"
#include "core/techniques/singles.h"

namespace crosshatch::internal {

NaturalOrder::NaturalOrder(std::optional<Candidate> lastPlaced)
    : m_lastPlaced(lastPlaced.value_or(Candidate{Cell(0), Digit(0)}))
    , m_scanned(m_lastPlaced.digit)
{
}

NaturalOrder::Rank NaturalOrder::rankOf(Candidate single, Difficulty difficulty) const
{
    Rank rank{.difficulty = difficulty,
              .distance = distanceBetween(single.cell, m_lastPlaced.cell)};
    if (difficulty == boxSingleDifficulty && single.digit != m_lastPlaced.digit)
        rank.digitsBefore =
            1 + (single.digit.index() - m_scanned.index() + Digit::count) % Digit::count;
    return rank;
}

std::optional<Step> NaturalOrder::takeSingle(const Board& board)
{
    std::optional<Step> step = firstHiddenSingle(board);
    if (!step)
        step = firstNakedSingle(board);
    if (!step)
        return std::nullopt;
    m_lastPlaced = *step->placed;
    if (step->difficulty != lastCellDifficulty)
        m_scanned = m_lastPlaced.digit;
    return step;
}

std::optional<Step> NaturalOrder::firstHiddenSingle(const Board& board) const
{
    Rank best{anyDifficulty};
    std::optional<std::pair<House, Digit>> first;
    for (House house : HouseSet::all())
        for (Digit digit : DigitSet::all()) {
            const CellSet places = board.placesFor(digit, house);
            if (!places.hasOne())
                continue;
            const Rank rank = rankOf({places.first(), digit}, hiddenSingleDifficulty(board, house));
            if (rank < best) {
                best = rank;
                first = {house, digit};
            }
        }
    if (!first)
        return std::nullopt;
    return explainHouse(board, first->first, first->second);
}

std::optional<Step> NaturalOrder::firstNakedSingle(const Board& board) const
{
    const CellSet singles = tallyOfCells(CandidateSet(board)).lone();
    if (singles.empty())
        return std::nullopt;
    return explainCell(board, nearestTo(m_lastPlaced.cell, singles));
}

} // namespace crosshatch::internal
