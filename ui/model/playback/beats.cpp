#include "ui/model/playback/beats.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

/// A picture changes at the start of Ask and Conclude, and then holds while its words are read.
constexpr double fadeSeconds = 0.25;
constexpr double secondsPerLink = 1.6;
constexpr double speedWithoutBuildUp = 4;
constexpr double speedWithoutMotion = 8;

double progress(double elapsed, double duration)
{
    return std::clamp(elapsed / duration, 0.0, 1.0);
}

} // namespace

double Moment::shown(std::size_t index, std::size_t count) const
{
    return progress(show * static_cast<double>(count) - static_cast<double>(index), 1);
}

Beats::Beats(const Scene& scene)
{
    if (scene.step == nullptr || isSingle(scene.step->technique))
        return;
    // Harder steps have more to read.
    m_ask = 1.5;
    m_show = std::max(2.0, secondsPerLink * static_cast<double>(scene.step->links.size()));
    m_conclude = 2.5;
}

double Beats::stillPhase() const
{
    return (m_ask + m_show + m_conclude / 2) / seconds();
}

Moment Beats::momentAt(double phase, double speed) const
{
    if (speed >= speedWithoutMotion)
        return {};
    const double now = phase * seconds();
    const double place = progress(now - m_ask - m_show - m_conclude, m_place);
    if (speed >= speedWithoutBuildUp)
        return {.place = place};
    return {progress(now, fadeSeconds), progress(now - m_ask, m_show),
            progress(now - m_ask - m_show, fadeSeconds), place};
}

} // namespace crosshatch::internal
