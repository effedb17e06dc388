#pragma once

#include "core/board/candidate_set.h"
#include "ui/model/playback/moment.h"
#include "ui/model/playback/storyboard.h"
#include "ui/paint/canvas.h"

#include <memory>

namespace crosshatch::internal {

/// Draws one moment of a scene, in two layers around the board's own lines and digits. It goes by
/// the roles of marks, and leaves all that plays no part as it is.
class StepPainter {
public:
    /// Null if the scene has nothing to mark.
    static std::unique_ptr<StepPainter> create(Canvas& canvas, const Scene& scene,
                                               const Moment& moment);

    virtual ~StepPainter() = default;

    /// Tints and rays, below the grid's lines.
    virtual void paintBelow() = 0;
    /// Outlines, rings, badges and links, above the digits.
    virtual void paintAbove() = 0;
    /// The cells whose pencil marks would be in the way.
    virtual CellSet coveredCells() const { return {}; }

    const Moment& moment() const { return m_moment; }
    /// How strongly the marks show: they fade in with Ask and out with Place.
    double presence() const { return eased(m_moment.ask) * (1 - eased(m_moment.place)); }

protected:
    StepPainter(Canvas& canvas, const Scene& scene, Moment moment);

    Canvas& canvas() const { return m_canvas; }
    const Board& board() const { return m_scene.board; }
    /// The colour of the digit that the step places, on its way to the one that it will keep.
    QColor placedColour() const;
    /// How far what comes with that reason has appeared. The opening is reason 0.
    double progressOfStage(int stage) const;

private:
    Canvas& m_canvas;
    const Scene& m_scene;
    Moment m_moment;
};

} // namespace crosshatch::internal
