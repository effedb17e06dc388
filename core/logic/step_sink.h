#pragma once

#include "core/logic/step.h"

namespace crosshatch::internal {

enum class Search : bool { Stop, Continue };

/// Receives the steps that a technique finds, and says when it has had enough.
class StepSink {
public:
    virtual ~StepSink() = default;
    virtual Search add(Step step) = 0;
    /// The hardest step that is still of use. It may fall during a search, and falls to 0 when the
    /// work is cancelled, so long searches keep asking.
    virtual Difficulty ceiling() const { return anyDifficulty; }
    /// Steps up to this difficulty are all equally welcome.
    virtual Difficulty floor() const { return 0; }
};

/// Keeps the first step.
class FirstStep final : public StepSink {
public:
    Search add(Step step) override
    {
        found = std::move(step);
        return Search::Stop;
    }

    std::optional<Step> found;
};

/// Keeps every step.
class AllSteps final : public StepSink {
public:
    Search add(Step step) override
    {
        found.push_back(std::move(step));
        return Search::Continue;
    }

    std::vector<Step> found;
};

/// A technique reads the board and nothing else.
using Finder = void (*)(const Board& board, StepSink& found);

} // namespace crosshatch::internal
