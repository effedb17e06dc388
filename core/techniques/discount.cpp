#include "core/techniques/discount.h"

#include "core/board/candidate_set.h"

namespace crosshatch::internal {

std::optional<Mark> singleLeftBy(const Step& step, const Board& board)
{
    const House base = mergedMarks(step, Role::Base).houses.first();
    const CandidateSet removed(step.removed);
    for (Candidate candidate : step.removed)
        for (House house : housesOf(candidate.cell)) {
            const CellSet places = board.placesFor(candidate.digit, house);
            if (house.kind() == base.kind() && (places - removed.places(candidate.digit)).hasOne())
                return Mark{Role::Focus, {house}, places, {candidate.digit}};
        }
    return std::nullopt;
}

Search Discount::add(Step step)
{
    if (step.difficulty > m_next.floor() && singleLeftBy(step, m_board))
        step.difficulty = m_discounted;
    return m_next.add(std::move(step));
}

} // namespace crosshatch::internal
