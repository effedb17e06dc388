#pragma once

#include "core/board/candidate_set.h"
#include "core/techniques/exotic/exotic.h"

#include <vector>

namespace crosshatch::internal {

/// The few techniques that are used inside a net.
enum class Rule : std::uint8_t {
    NakedSingle,
    HiddenSingle,
    Pointing,
    Claiming,
    NakedPair,
    HiddenPair,
    Link,
    Net
};

/// A step inside a net without its evidence, so that millions a second can be tried and dropped.
///
/// | Rule               | `cells`               | `house`                  |
/// | naked single       | the cell              |                          |
/// | hidden single      | the cell              | where it is alone        |
/// | pointing, claiming | the box-line crossing | where the digit is bound |
/// | naked pair         | the pair              |                          |
/// | hidden pair        | the pair              | where it is hidden       |
/// | link               |                       |                          |
/// | net                | the refuted cell      |                          |
///
/// A dead end is a single with nothing left: no digit for a naked one, no cell for a hidden one.
struct Inference {
    Rule rule = Rule::NakedSingle;
    DigitSet digits;
    House house;
    CellSet cells;
    const PatternLink* link = nullptr;

    static Inference about(Rule rule, Candidate candidate)
    {
        return {rule, {candidate.digit}, {}, {candidate.cell}};
    }
    bool isSingle() const { return rule == Rule::NakedSingle || rule == Rule::HiddenSingle; }
    Candidate candidate() const { return {cells.first(), digits.first()}; }

    /// The candidates that must be gone for it to hold. Those of a net depend on its proof.
    CandidateSet premises() const;
    /// The candidates that it rules out, whether or not they are still there.
    CandidateSet victims() const;
};

using Trail = std::vector<Inference>;

} // namespace crosshatch::internal
