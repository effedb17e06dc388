#pragma once

#include "ui/model/playback/beats.h"

namespace crosshatch::internal {

/// A place in one scene. It plays at the reader's pace, or hurries to some beat and holds there.
class Playhead {
public:
    Playhead() = default;
    /// Playing, from the start.
    explicit Playhead(Beats beats);

    const Beats& beats() const { return m_beats; }
    int beat() const { return m_beat; }
    Moment moment() const { return m_beats.momentAt(m_beat, m_seconds); }
    /// How much of the scene lies behind, from 0 to 1.
    double progress() const
    {
        return (m_beats.secondsBefore(m_beat) + m_seconds) / m_beats.secondsInAll();
    }
    bool isHeld() const;
    bool isOver() const;

    void play() { m_holdAt.reset(); }
    /// Shows the beat's still picture at once.
    void holdAt(int beat);
    /// Goes on from where it is, with no pause for reading: whoever asks for this reads afterwards.
    void hurryTo(int beat) { m_holdAt = beat; }
    void advance(double seconds);

private:
    double secondsOfBeat() const;

    Beats m_beats;
    int m_beat = 0;
    double m_seconds = 0;
    /// None while playing.
    std::optional<int> m_holdAt;
};

} // namespace crosshatch::internal
