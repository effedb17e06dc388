#pragma once

#include "core/board/candidate_set.h"
#include "core/step/technique.h"

#include <vector>

namespace crosshatch::internal {

/// A step inside a net without its evidence, so that millions a second can be tried and dropped.
///
/// | Technique          | `cells`               | `house`                  |
/// | naked single       | the cell              |                          |
/// | hidden single      | the cell              | where it is alone        |
/// | pointing, claiming | the box-line crossing | where the digit is bound |
/// | naked pair         | the pair              |                          |
/// | hidden pair        | the pair              | where it is hidden       |
/// | forcing net        | the refuted cell      |                          |
///
/// A dead end is a single with nothing left: no digit for a naked one, no cell for a hidden one.
struct Inference {
    Technique technique = Technique::NakedSingle;
    DigitSet digits;
    House house;
    CellSet cells;

    static Inference about(Technique technique, Candidate candidate)
    {
        return {technique, {candidate.digit}, {}, {candidate.cell}};
    }
    Candidate candidate() const { return {cells.first(), digits.first()}; }

    /// The candidates that must be gone for it to hold. Those of a net depend on its proof.
    CandidateSet premises() const;
    /// The candidates that it rules out, whether or not they are still there.
    CandidateSet victims() const;
};

using Trail = std::vector<Inference>;

} // namespace crosshatch::internal
