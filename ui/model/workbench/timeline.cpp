#include "ui/model/workbench/timeline.h"

namespace crosshatch::internal {

Timeline::Timeline(QUndoStack& documentHistory)
    : m_document(&documentHistory)
    , m_tool(&documentHistory)
{
    track(m_document);
}

void Timeline::setToolHistory(QUndoStack* history)
{
    if (m_tool == m_document || history == m_document)
        m_lockedAt = history == m_document ? 0 : m_now;
    m_tool = history;
    track(history);
    emit changed();
}

void Timeline::track(QUndoStack* history)
{
    if (m_tracks.contains(history))
        return;
    // What it has already, such as yesterday's moves, is older than any edit of the document.
    m_tracks[history] = {history->index(), std::vector(history->count(), 1)};
    connect(history, &QUndoStack::indexChanged, this, [this, history](int index) {
        Track& track = m_tracks[history];
        track.times.resize(history->count());
        const int command = index > std::exchange(track.index, index) ? index - 1 : index;
        if (command < history->count())
            track.times[command] = ++m_now;
        emit changed();
    });
    connect(history, &QObject::destroyed, this, [this, history] { m_tracks.remove(history); });
}

QUndoStack* Timeline::latest(int offset) const
{
    const auto timeIn = [&](const QUndoStack* history) {
        const auto track = m_tracks.constFind(history);
        if (track == m_tracks.cend())
            return 0;
        const int command = track->index + offset;
        return command >= 0 && command < std::ssize(track->times) ? track->times[command] : 0;
    };
    if (timeIn(m_document) > std::max(m_lockedAt, m_tool == m_document ? 0 : timeIn(m_tool)))
        return m_document;
    return m_tool != m_document && timeIn(m_tool) > 0 ? m_tool : nullptr;
}

} // namespace crosshatch::internal
