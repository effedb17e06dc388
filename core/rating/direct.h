#pragma once

#include "core/step/step_sink.h"

namespace crosshatch::internal {

/// No direct step is harder than this, and every other removal is.
inline constexpr Difficulty directCeiling = 25;

/// An intersection or hidden subset is direct if it can be seen without pencil marks, as it at once
/// leaves a digit one place: in the subset's house, or in a house that runs beside the
/// intersection's. The mark holds that house, the digit and the places it had before.
std::optional<Mark> singleLeftBy(const Step& step, const Board& board);

/// Passes steps on, the direct ones with a lower difficulty where that matters to the next sink. To
/// be direct a step must rely on more, so it is not worth being so for nothing.
class DirectDiscount final : public StepSink {
public:
    DirectDiscount(const Board& board, Difficulty ifDirect, StepSink& next)
        : m_board(board)
        , m_ifDirect(ifDirect)
        , m_next(next)
    {
    }

    Search add(Step step) override;

private:
    const Board& m_board;
    Difficulty m_ifDirect;
    StepSink& m_next;
};

} // namespace crosshatch::internal
