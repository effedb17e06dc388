#pragma once

#include "core/board/candidate_set.h"
#include "core/drill/lesson.h"

namespace crosshatch::internal {

/// The statements of a chain in order. Its links are implied, as strong and weak take turns.
using Strand = std::vector<Candidates>;

/// A pattern as a learner shows it. The lesson's Marking says which one member is in use.
struct Answer {
    /// Also the digit of a single.
    CandidateSet candidates;
    CellSet cells;
    std::vector<CellSet> sets;
    /// One chain, which starts with a strong link, or several cases, which start with a weak one.
    std::vector<Strand> strands;

    /// Every cell that is marked in any way.
    CellSet markedCells() const;
    /// The digits of the candidates and the strands.
    DigitSet markedDigits() const;

    bool operator==(const Answer&) const = default;
};

/// What a learner would mark to show `step`.
Answer answerOf(const Step& step, const Board& board);

} // namespace crosshatch::internal
