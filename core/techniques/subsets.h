#pragma once

#include "core/step/step_sink.h"

namespace crosshatch::internal {

/// If n cells of a house can take only n digits, the rest of the house cannot hold those digits.
void findNakedPairs(const Board& board, StepSink& found);
void findNakedTriples(const Board& board, StepSink& found);
void findNakedQuads(const Board& board, StepSink& found);

/// If n digits fit only n cells of a house, those cells cannot hold any other digit.
void findHiddenPairs(const Board& board, StepSink& found);
void findHiddenTriples(const Board& board, StepSink& found);
void findHiddenQuads(const Board& board, StepSink& found);

} // namespace crosshatch::internal
