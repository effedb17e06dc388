#pragma once

#include "core/exact/solver.h"

#include <QCoreApplication>

namespace crosshatch::internal {

/// What a collector asks about one puzzle.
class TraitSentences {
    Q_DECLARE_TR_FUNCTIONS(TraitSentences)

public:
    static QString symmetry(CellSet clues);
    static QString redundancy(Verdict verdict, CellSet redundant);
};

} // namespace crosshatch::internal
