#pragma once

#include "ui/model/playback/storyboard.h"

namespace crosshatch::internal {

/// How far each of a scene's four beats has come, from 0 to 1. The default is the complete still
/// picture that pausing, reduced motion and export all use.
struct Moment {
    double ask = 1;
    double show = 1;
    double conclude = 1;
    double place = 0;

    /// How far item `index` has come when `count` items appear one after another during Show.
    double shown(std::size_t index, std::size_t count) const;

    bool operator==(const Moment&) const = default;
};

/// The timing of one scene. A phase runs from 0 to 1 over the whole of it.
class Beats {
public:
    explicit Beats(const Scene& scene);

    /// At normal speed.
    double seconds() const { return m_ask + m_show + m_conclude + m_place; }
    /// The phase at which the picture is complete.
    double stillPhase() const;
    /// At high speed, beats are dropped rather than blurred.
    Moment momentAt(double phase, double speed) const;

private:
    double m_ask = 0.5;
    double m_show = 0.9;
    double m_conclude = 0.7;
    double m_place = 0.4;
};

} // namespace crosshatch::internal
