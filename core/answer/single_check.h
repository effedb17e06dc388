#pragma once

#include "core/answer/fault.h"
#include "core/drill/lesson.h"

namespace crosshatch::internal {

/// `placed` is in an open cell, but may be any digit.
Judgement checkSingle(const Lesson& lesson, const Board& board, Candidate placed);

} // namespace crosshatch::internal
