#pragma once

#include "core/step/step_sink.h"

#include <initializer_list>
#include <optional>
#include <string_view>

namespace crosshatch::internal {

/// Techniques that argue in the same way.
enum class Family : std::uint8_t {
    Single,
    Intersection,
    Subset,
    Fish,
    /// Chains of three links that are known as patterns, such as the Skyscraper.
    ShortChain,
    Wing,
    /// Sound only if the clues alone have exactly one solution.
    Uniqueness,
    Colouring,
    SueDeCoq,
    Chain,
    /// These never change a rating, and stand in for nets in a path.
    Exotic,
    Net,
    Contradiction,
};

struct RatedFinder {
    Finder find;
    /// It finds no easier step.
    Difficulty least;
    /// Its search is sure to end only on a board with exactly one solution.
    bool needsOneSolution = false;
};

struct ExamplePosition {
    /// 1 to 9 are clues, and a to i the same digits placed by earlier steps.
    std::string_view cells;
    /// The candidates that earlier steps removed, each as row, column and digit.
    std::string_view removed;
};

/// A row of the one table of techniques.
struct TechniqueEntry {
    Technique technique;
    /// The untranslated name on the command line, such as `x-wing`.
    std::string_view id;
    Family family;
    /// Easiest first. There are several where the larger sizes are much harder.
    std::initializer_list<RatedFinder> finders;
    /// The difficulty of its hardest usual step. Only very long chains and loops go beyond.
    Difficulty most;
    ExamplePosition example;

    constexpr Difficulty least() const { return finders.begin()->least; }
};

/// That of Technique::Contradiction has only an id and a family.
const TechniqueEntry& entryOf(Technique technique);

std::string_view techniqueId(Technique technique);
std::optional<Technique> techniqueFromId(std::string_view id);
Family familyOf(Technique technique);

/// A single, an intersection or a subset.
bool isBasic(Technique technique);
/// Not the short chains.
bool isChainOrNet(Technique technique);
bool isExotic(Technique technique);
/// That of the step or, at any depth, of the first of its lines that has one.
std::optional<Technique> exoticPatternIn(const Step& step);
/// A chain, a net or an exotic pattern: costly to seek, and never used where the basics will do.
bool isAdvanced(Technique technique);

} // namespace crosshatch::internal
