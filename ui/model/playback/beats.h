#pragma once

#include "ui/model/playback/moment.h"
#include "ui/model/playback/storyboard.h"

namespace crosshatch::internal {

/// The timing of one scene, at normal speed. Each paragraph of its words has a beat: the picture
/// changes as the beat starts, and then holds for as long as the paragraph takes to read.
class Beats {
public:
    static constexpr double wordsPerMinute = 220;

    Beats() = default;
    Beats(const Scene& scene, const Explanation& words);

    /// Beat 0 asks, one for each reason shows, and this one concludes and places.
    int last() const { return static_cast<int>(m_beats.size()) - 1; }
    bool isChain() const { return m_isChain; }
    /// Whether the reader takes the scene one beat at a time.
    bool goesBeatByBeat() const { return m_isChain || m_isStaged; }

    double seconds(int beat) const { return m_beats[beat].seconds; }
    /// When the beat's picture is complete.
    double secondsToSettle(int beat) const { return m_beats[beat].secondsToSettle; }

    Moment momentAt(int beat, double seconds) const;
    Moment stillOf(int beat) const { return momentAt(beat, secondsToSettle(beat)); }

private:
    struct Beat {
        double secondsToSettle = 1;
        double seconds = 2;
        std::optional<Telling> telling;
    };

    void add(int words, double secondsToSettle, const std::optional<Telling>& telling);

    std::vector<Beat> m_beats{Beat()};
    bool m_recallsPattern = false;
    bool m_isChain = false;
    bool m_isStaged = false;
};

} // namespace crosshatch::internal
