#pragma once

#include "ui/paint/rays.h"
#include "ui/paint/step_painter.h"

namespace crosshatch::internal {

/// What the two singles share: a focus, the placed digits that rule out parts of it, and then what
/// earlier steps removed from it.
class FocusPainter : public StepPainter {
public:
    CellSet coveredCells() const override { return m_focus.cells | cellsOf(m_focus.houses); }

protected:
    FocusPainter(Canvas& canvas, const Scene& scene, const Moment& moment);

    const Mark& focus() const { return m_focus; }
    const std::vector<Ray>& rays() const { return m_rays; }
    const Mark& removedEarlier() const { return m_removedEarlier; }
    /// How far the showing of what earlier steps removed has come.
    double removedProgress() const { return m_removedProgress; }
    /// None for a contradiction.
    const std::optional<Candidate>& placed() const { return m_placed; }

    /// The focus's colour, which turns to that of a removal as a contradiction concludes.
    QColor focusColour() const;

private:
    Mark m_focus;
    std::vector<Ray> m_rays;
    Mark m_removedEarlier;
    double m_removedProgress = 0;
    std::optional<Candidate> m_placed;
};

/// One digit seeking a place in a house: rays from its witnesses cross out cells.
class HouseFocusPainter final : public FocusPainter {
public:
    HouseFocusPainter(Canvas& canvas, const Scene& scene, const Moment& moment)
        : FocusPainter(canvas, scene, moment)
    {
    }

    void paintBelow() override;
    void paintAbove() override;
};

/// One cell seeking a digit: each witness strikes out one of its nine.
class CellFocusPainter final : public FocusPainter {
public:
    CellFocusPainter(Canvas& canvas, const Scene& scene, const Moment& moment)
        : FocusPainter(canvas, scene, moment)
    {
    }

    void paintBelow() override;
    void paintAbove() override;

private:
    void paintNineDigits();
};

} // namespace crosshatch::internal
