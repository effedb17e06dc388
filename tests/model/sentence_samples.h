#pragma once

#include "core/catalogue/example.h"
#include "ui/text/sentence.h"

namespace crosshatch::internal {

/// Steps of every technique, in their many shapes. They are found once and then kept.
const std::vector<Example>& sentenceSamples();

/// Those of one technique.
std::vector<Example> sentenceSamplesOf(Technique technique);

/// The cells that `sentence` names in `ink`.
CellSet cellsInInk(const Sentence& sentence, Ink ink);

} // namespace crosshatch::internal
