#pragma once

#include "ui/model/playback/storyboard.h"

#include <stop_token>
#include <vector>

namespace crosshatch::internal {

/// The watcher's choices that decide what a film says, and so how long it takes.
struct Pace {
    bool explainsEveryStep = false;
    bool usesNotation = false;
    bool skipsSingles = false;

    /// For a scene that is being played.
    Wording whilePlaying(const Scene& scene) const;
    /// For any scene that is paused on or stepped to.
    Wording atRest() const { return usesNotation ? Wording::Notation : Wording::Full; }
    /// Not for the ending. The singles inside a net are never skipped.
    bool skips(const Scene& scene) const;

    bool operator==(const Pace&) const = default;
};

/// The second at which each scene starts, at normal speed. That of the ending is the length of the
/// film. Every scene has to be put into words, so this is work for a job. It is cut short if that
/// is stopped.
std::vector<double> timetableOf(const Storyboard& storyboard, const Pace& pace,
                                const std::stop_token& stop = {});

} // namespace crosshatch::internal
