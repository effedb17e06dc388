#pragma once

#include "core/exact/solver.h"
#include "core/step/step.h"

#include <functional>
#include <span>
#include <stop_token>

namespace crosshatch::internal {

enum class SinglesOrder : std::uint8_t { NakedFirst, HiddenFirst };

struct WalkOptions {
    /// Singles are used in any case, as nothing else places a digit.
    TechniqueSet techniques = TechniqueSet::all();
    SinglesOrder order = SinglesOrder::NakedFirst;

    bool operator==(const WalkOptions&) const = default;
};

/// Why a walkthrough goes no further.
enum class Ending : std::uint8_t {
    Solved,
    /// There is one solution, but the techniques allowed do not reach it.
    Stuck,
    Unsolvable,
    Ambiguous,
    Cancelled,
};

struct Walkthrough {
    std::vector<Step> steps;
    Ending ending = Ending::Cancelled;
    /// What the exact solver says of the starting position, notes included.
    Outcome outcome;
    /// For an unsolvable puzzle, the dead end that the steps reach, if they reach one.
    std::optional<Step> contradiction;
};

/// Hears of steps as soon as they are final, in order, so that they can be watched meanwhile.
using StepListener = std::function<void(std::span<const Step>)>;

/// Solves the way a person would, as far as the allowed techniques reach: by a short path, with no
/// step harder than the position requires and no removal that nothing needs.
Walkthrough walkThrough(const Board& start, const WalkOptions& options = {},
                        const std::stop_token& stop = {}, const StepListener& listener = {});

} // namespace crosshatch::internal
