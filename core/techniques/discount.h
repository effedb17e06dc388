#pragma once

#include "core/step/step_sink.h"

namespace crosshatch::internal {

/// No discounted step is harder than this, and every other removal is.
inline constexpr Difficulty discountedCeiling = 25;

/// The hidden single that an intersection or hidden subset leaves at once, in the subset's house or
/// in a house that runs beside the intersection's. The mark holds that house, the digit and the
/// places that it had before.
std::optional<Mark> singleLeftBy(const Step& step, const Board& board);

/// Passes steps on, and lowers the difficulty of those that leave a hidden single at once: they can
/// be seen without pencil marks. Sudoku Explainer calls such steps "direct". A step that is easy
/// enough for the next sink stays as it is, so that it does not come to depend on that single.
class Discount final : public StepSink {
public:
    Discount(const Board& board, Difficulty discounted, StepSink& next)
        : m_board(board)
        , m_discounted(discounted)
        , m_next(next)
    {
    }

    Search add(Step step) override;
    HouseSet housesToSearch() override { return m_next.housesToSearch(); }

private:
    const Board& m_board;
    Difficulty m_discounted;
    StepSink& m_next;
};

} // namespace crosshatch::internal
