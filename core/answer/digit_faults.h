#pragma once

#include "core/answer/fault.h"
#include "core/drill/lesson.h"

namespace crosshatch::internal {

// Why some places of one digit are not a pattern. Nothing if they have its form.

std::optional<Fault> intersectionFault(const Lesson& lesson, const Board& board, Candidates marked);
std::optional<Fault> fishFault(const Lesson& lesson, const Board& board, Candidates marked);
/// For the skyscraper, the kite, the turbot fish and the empty rectangle.
std::optional<Fault> turbotFault(const Lesson& lesson, const Board& board, Candidates marked);

} // namespace crosshatch::internal
