#include "ui/model/playback/playhead.h"

#include <algorithm>

namespace crosshatch::internal {

Playhead::Playhead(Beats beats)
    : m_beats(std::move(beats))
{
}

bool Playhead::isHeld() const
{
    return m_holdAt == m_beat && m_seconds >= secondsOfBeat();
}

bool Playhead::isOver() const
{
    return !m_holdAt && m_beat == m_beats.last() && m_seconds >= secondsOfBeat();
}

void Playhead::holdAt(int beat)
{
    // A pause does not take back the time that has been spent on reading.
    const bool keepsTime = beat == m_beat && !m_holdAt && moment() == m_beats.stillOf(beat);
    if (!keepsTime)
        m_seconds = m_beats.secondsToSettle(beat);
    m_holdAt = m_beat = beat;
}

void Playhead::advance(double seconds)
{
    m_seconds += seconds;
    while (m_seconds >= secondsOfBeat() && m_beat < m_holdAt.value_or(m_beats.last())) {
        // Time already spent on reading a paused beat is not carried over.
        m_seconds = std::min(seconds, m_seconds - secondsOfBeat());
        ++m_beat;
    }
    m_seconds = std::min(m_seconds, secondsOfBeat());
}

double Playhead::secondsOfBeat() const
{
    return m_holdAt ? m_beats.secondsToSettle(m_beat) : m_beats.seconds(m_beat);
}

} // namespace crosshatch::internal
