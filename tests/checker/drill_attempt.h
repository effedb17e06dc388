#pragma once

#include "core/answer/answer.h"

namespace crosshatch::internal {

/// What a learner has marked in a drill.
struct DrillAttempt {
    const Lesson& lesson;
    const Board& board;
    Answer answer;
    /// Once the pattern is accepted, the steps that it can stand for. Empty until then.
    std::vector<Step> readings;
    CandidateSet removals;
};

} // namespace crosshatch::internal
