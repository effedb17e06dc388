#pragma once

#include "core/step/step_sink.h"
#include "core/techniques/exotic/exotic.h"

namespace crosshatch::internal {

// Four boxes in a rectangle each have a trio of cells on a diagonal, and one diagonal runs against
// the other three. Three digits cannot fill those twelve cells, so one of their other candidates,
// the guardians, is true. The marks are the cells with the three digits, the trio that runs the
// other way, and then each guardian.

/// The paragraphs of its argument, which are the stages of its picture.
enum TridagonStage : MarkStage { Diagonals = 1, FirstArrow, LikeArrows, ContraryArrow, Guardians };

/// Where the guardians are in one cell, or are all one digit.
void findTridagons(const Board& board, StepSink& found);

/// For tridagons with any number of guardians: a cell loses the three digits once the guardians of
/// the other cells are gone.
PatternLinks tridagonLinks(const Board& board);

} // namespace crosshatch::internal
