#pragma once

#include "core/generate/generator.h"

#include <QCoreApplication>

namespace crosshatch::internal {

/// Words why puzzles could not be generated.
class GenerationSentences {
    Q_DECLARE_TR_FUNCTIONS(GenerationSentences)

public:
    /// For a recipe that is not possible: says which level its technique goes with.
    static QString impossible(const Recipe& recipe);
    static QString tooRare(const GenerationRequest& request, int found);
};

} // namespace crosshatch::internal
