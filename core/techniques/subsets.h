#pragma once

#include "core/step/step_sink.h"

namespace crosshatch::internal {

/// If n cells of a house can take only n digits, the rest of the house cannot hold those digits.
void findNakedSubsets(const Board& board, int size, StepSink& found);

/// If n digits fit only n cells of a house, those cells cannot hold any other digit.
void findHiddenSubsets(const Board& board, int size, StepSink& found);

} // namespace crosshatch::internal
