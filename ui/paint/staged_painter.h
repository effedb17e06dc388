#pragma once

#include "ui/paint/step_painter.h"
#include "ui/text/step_parts.h"

namespace crosshatch::internal {

/// Draws an exotic pattern, whose marks appear stage by stage as its reasons are given.
class StagedPainter final : public StepPainter {
public:
    StagedPainter(Canvas& canvas, const Scene& scene, const Moment& moment);

    void paintBelow() override;
    void paintAbove() override;
    CellSet litCells() const override;
    CandidateSet litCandidates() const override;
    CellSet coveredCells() const override { return {}; }

private:
    double progressOf(const Mark& mark) const;
    Ink inkOfMark(const Mark& mark) const;
    void paintFrames(const Mark& mark);
    void paintBadges();

    const Step& m_step;
    std::vector<LetteredSet> m_petals;
};

} // namespace crosshatch::internal
