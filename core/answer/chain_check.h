#pragma once

#include "core/answer/answer.h"
#include "core/answer/fault.h"

namespace crosshatch::internal {

/// Judges a drawn chain, the cases of a forcing chain, or almost locked sets, by the rules alone:
/// a board has far more chains than its finders list.
Judgement checkChain(const Lesson& lesson, const Board& board, const Answer& answer);

} // namespace crosshatch::internal
