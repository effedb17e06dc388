#pragma once

#include "core/answer/answer.h"
#include "core/board/random.h"

namespace crosshatch::internal {

/// Marks that owe nothing to a real instance: a rectangle, some cells or places that see each
/// other, or a chain whose links hold. They reach the faults that a slip of one mark seldom does.
Answer guessedAnswer(const Lesson& lesson, const Board& board, Random& random);

} // namespace crosshatch::internal
