#pragma once

#include "ui/paint/step_painter.h"
#include "ui/text/step_parts.h"

namespace crosshatch::internal {

/// Draws an exotic pattern, whose marks appear stage by stage as its reasons are given.
class StagedPainter : public StepPainter {
public:
    StagedPainter(Canvas& canvas, const Scene& scene, const Moment& moment);

    void paintBelow() override;
    void paintAbove() override;

protected:
    const Step& step() const { return m_step; }

private:
    /// While houses are still being added, the newest stands out.
    double strengthOf(const Mark& mark) const;
    Ink inkOfMark(const Mark& mark) const;
    void paintBands(const Mark& mark);
    void paintFrames(const Mark& mark);
    void paintBadges();

    const Step& m_step;
    std::vector<LetteredSet> m_petals;
};

} // namespace crosshatch::internal
