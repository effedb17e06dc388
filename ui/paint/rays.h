#pragma once

#include "core/step/step.h"
#include "ui/paint/canvas.h"

namespace crosshatch::internal {

/// A band from a placed digit to the open cells that it rules out.
struct Ray {
    Candidate witness;
    House via;
    CellSet blocked;
    /// How far it has grown, from 0 to 1.
    double progress = 1;
};

/// One ray for each witness among `marks` that rules out any of `cells`.
std::vector<Ray> raysOf(const std::vector<Mark>& marks, CellSet cells);
/// Lets the rays grow one after another.
void growRays(std::vector<Ray>& rays, double progress);

/// The bands, which go below the grid's lines.
void paintRays(Canvas& canvas, const std::vector<Ray>& rays);
/// A ring around each witness, and a cross in each cell that a ray has reached.
void paintRayEnds(Canvas& canvas, const std::vector<Ray>& rays);

} // namespace crosshatch::internal
