#pragma once

#include "core/board/board.h"
#include "core/board/random.h"
#include "core/step/technique.h"

namespace crosshatch::internal {

/// A position of a new puzzle in which the basics have run out and an exotic pattern applies.
Board positionWithExoticPattern(Technique technique, Random& random);

} // namespace crosshatch::internal
