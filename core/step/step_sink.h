#pragma once

#include "core/step/step.h"

#include <any>

namespace crosshatch::internal {

enum class Search : bool { Stop, Continue };

/// Receives the steps that a technique finds, and says when it has had enough.
class StepSink {
public:
    /// The ceiling once the work is cancelled. No step is that easy, so every search ends.
    static constexpr Difficulty cancelledCeiling = 0;

    virtual ~StepSink() = default;
    virtual Search add(Step step) = 0;
    /// The hardest step that is still of use. It may fall during a search, so long searches keep
    /// asking.
    virtual Difficulty ceiling() const { return anyDifficulty; }
    /// Steps up to this difficulty are all equally welcome.
    virtual Difficulty floor() const { return 0; }

    /// A finder may leave out all other houses and digits, as they are known to give it nothing.
    /// The digits are only for techniques that reason about one digit alone.
    virtual HouseSet housesToSearch() { return HouseSet::all(); }
    virtual DigitSet digitsToSearch() { return DigitSet::all(); }

    /// Where a finder may leave its work for the next one. Null unless all search the same board.
    virtual std::any* workspace() { return nullptr; }

    bool isCancelled() const { return ceiling() == cancelledCeiling; }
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

/// The finder for one size of a pattern that comes in several.
template <void (*Find)(const Board&, int size, StepSink&), int Size>
void ofSize(const Board& board, StepSink& found)
{
    Find(board, Size, found);
}

} // namespace crosshatch::internal
