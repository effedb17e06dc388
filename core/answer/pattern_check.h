#pragma once

#include "core/answer/answer.h"
#include "core/answer/fault.h"

namespace crosshatch::internal {

/// Accepts any instance of the lesson's technique on `board` that removes or places something.
Judgement checkPattern(const Lesson& lesson, const Board& board, const Answer& answer);

} // namespace crosshatch::internal
