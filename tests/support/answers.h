#pragma once

#include "core/answer/answer.h"
#include "core/board/random.h"

namespace crosshatch::internal {

/// `answer` with one random slip: a mark left out, added or moved. It may still be right.
Answer withSlip(Answer answer, const Lesson& lesson, const Board& board, Random& random);

Candidate randomCandidate(const Board& board, Random& random);

} // namespace crosshatch::internal
