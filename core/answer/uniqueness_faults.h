#pragma once

#include "core/answer/fault.h"
#include "core/board/candidate_set.h"
#include "core/drill/lesson.h"

namespace crosshatch::internal {

// Why some marks are not a pattern that would give two solutions. Nothing if they have its form.

std::optional<Fault> rectangleFault(const Lesson& lesson, const Board& board, CellSet corners);
/// `extras` are the candidates that are said to keep the board from being a BUG.
std::optional<Fault> graveFault(const Board& board, const CandidateSet& extras);

} // namespace crosshatch::internal
