#pragma once

#include "ui/model/playback/moment.h"
#include "ui/model/playback/storyboard.h"

#include <algorithm>

namespace crosshatch::internal {

/// The timing of one scene, at normal speed. Each paragraph of its words has a beat: the picture
/// changes as the beat starts, and then holds for as long as the paragraph takes to read. A brief
/// scene has one beat, in which the picture goes through all its changes.
class Beats {
public:
    static constexpr double wordsPerMinute = 220;

    Beats() = default;
    Beats(const Scene& scene, const Explanation& words);

    /// Beat 0 asks, one for each reason shows, and this one concludes and places.
    int last() const { return static_cast<int>(m_beats.size()) - 1; }
    /// Whether each reason has a picture of its own, as a chain's links and a pattern's cases have.
    bool lightsReasons() const { return m_isChain || m_beats[std::max(0, last() - 1)].played; }
    /// Whether the reader takes the scene one beat at a time.
    bool goesBeatByBeat() const { return lightsReasons() || m_isStaged; }

    double seconds(int beat) const { return m_beats[beat].seconds; }
    double secondsBefore(int beat) const;
    double secondsInAll() const { return secondsBefore(last() + 1); }
    /// When the beat's picture is complete.
    double secondsToSettle(int beat) const { return m_beats[beat].secondsToSettle; }

    Moment momentAt(int beat, double seconds) const;
    Moment stillOf(int beat) const { return momentAt(beat, secondsToSettle(beat)); }

private:
    struct Beat {
        double secondsToSettle = 1;
        double seconds = 2;
        std::optional<Telling> telling;
        std::optional<PatternCase> played;
    };

    void add(int words, double secondsToSettle, const std::optional<Telling>& telling);

    Moment momentOfBrief(double seconds) const;

    std::vector<Beat> m_beats{Beat()};
    /// Those that build up the pattern, before any case is played.
    int m_showingBeats = 0;
    bool m_recallsPattern = false;
    bool m_isChain = false;
    bool m_isStaged = false;
};

} // namespace crosshatch::internal
