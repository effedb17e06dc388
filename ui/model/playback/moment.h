#pragma once

#include "ui/text/explanation.h"

namespace crosshatch::internal {

/// How far the telling of a step's links has come.
struct Telling {
    /// The links of the current sentence. Earlier ones are drawn too, and later ones are not.
    LinkRange links;
    /// Of a forcing chain, only this case is drawn.
    std::optional<int> inCase;
    double progress = 1;
    /// Whether all but `links` is dimmed.
    bool dimsTheRest = false;

    bool operator==(const Telling&) const = default;
};

inline constexpr double allReasons = 1000;

/// How far each of a scene's four beats has come, from 0 to 1. The default is the complete still
/// picture of the conclusion.
struct Moment {
    double ask = 1;
    double show = 1;
    double conclude = 1;
    double place = 0;
    /// None once every link has been told, or if the words do not follow the links.
    std::optional<Telling> telling;
    /// What the words under the mouse pointer name.
    CellSet pointedAt;
    /// How many reasons have been given, the current one in part. Marks that have stages appear
    /// with them.
    double reasonsGiven = allReasons;
    /// The case of a pattern that is being played, and how far it has come.
    std::optional<PatternCase> played;
    double caseProgress = 1;

    bool operator==(const Moment&) const = default;
};

/// Whether the words go link by link, rather than tell of a pattern as a whole.
bool followsLinks(const Explanation& words);

/// How far item `index` has come, when `count` items appear one after another during `progress`.
double progressOfItem(double progress, std::size_t index, std::size_t count);

} // namespace crosshatch::internal
