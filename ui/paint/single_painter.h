#pragma once

#include "ui/paint/step_painter.h"

namespace crosshatch::internal {

/// What the two singles share: a focus, and witnesses that appear one after another.
class FocusPainter : public StepPainter {
protected:
    FocusPainter(Canvas& canvas, const Scene& scene, const Moment& moment);

    struct Witness {
        Candidate placed;
        House via;
        /// How far its part of the Show beat has come.
        double progress;
    };

    const Mark& focus() const { return m_focus; }
    const Mark& removedEarlier() const { return m_removedEarlier; }
    /// How far the showing of what earlier steps removed has come. It follows the witnesses.
    double removedProgress() const { return m_removedProgress; }
    const std::vector<Witness>& witnesses() const { return m_witnesses; }
    /// None for a contradiction.
    const std::optional<Candidate>& placed() const { return m_placed; }

    /// The focus's colour, which turns to that of a removal as a contradiction concludes.
    QColor focusColour() const;
    void paintWitnessRings();

private:
    Mark m_focus;
    Mark m_removedEarlier;
    double m_removedProgress = 0;
    std::vector<Witness> m_witnesses;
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
    CellSet litCells() const override { return cellsOf(focus().houses); }
    CellSet coveredCells() const override { return litCells(); }

private:
    CellSet blockedBy(const Witness& witness) const;
    /// The cells that the ray has reached so far.
    CellSet crossedBy(const Witness& witness) const;
    double rayLength(const Witness& witness) const;
    void paintRay(const Witness& witness);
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
    CellSet litCells() const override { return peersOf(focus().cells.first()); }
    CellSet coveredCells() const override { return focus().cells; }

private:
    void paintNineDigits();
};

} // namespace crosshatch::internal
