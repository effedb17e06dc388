#pragma once

#include "core/board/candidate_set.h"
#include "core/step/step_sink.h"

#include <algorithm>

namespace crosshatch::internal {

/// What the easiest steps of one technique remove. A step that places a digit removes the other
/// digits of its cell. Steps up to `floor` cannot raise the rating, and so all count as that easy.
class EasiestRemovals final : public StepSink {
public:
    explicit EasiestRemovals(Difficulty floor)
        : m_floor(floor)
    {
    }

    void add(Difficulty difficulty, const CandidateSet& victims)
    {
        difficulty = std::max(difficulty, m_floor);
        if (difficulty > m_difficulty || victims.empty())
            return;
        m_victims = difficulty < m_difficulty ? victims : m_victims | victims;
        m_difficulty = difficulty;
    }
    Search add(Step step) override
    {
        add(step.difficulty, CandidateSet(step.removed));
        return Search::Continue;
    }

    /// The difficulty of the steps so far.
    Difficulty ceiling() const override { return m_difficulty; }
    Difficulty floor() const override { return m_floor; }
    const CandidateSet& victims() const { return m_victims; }

private:
    Difficulty m_floor;
    Difficulty m_difficulty = anyDifficulty;
    CandidateSet m_victims;
};

} // namespace crosshatch::internal
