#pragma once

#include "ui/paint/link_painter.h"
#include "ui/paint/rays.h"
#include "ui/paint/step_painter.h"

namespace crosshatch::internal {

/// Draws an argument about candidates: marks by their roles, then links one by one, then what is
/// removed or placed.
class PatternPainter final : public StepPainter {
public:
    PatternPainter(Canvas& canvas, const Scene& scene, const Moment& moment, const Step& step);

    void paintBelow() override;
    void paintAbove() override;

    CellSet coveredCells() const override;

    /// The two parts that say only where the pattern is.
    void paintTints();
    void paintFrames();

private:
    /// Shows why the other cells of the base's house cannot take its digits.
    void confine(const std::vector<Mark>& evidence);
    /// The base is there from the start, and the rest comes with the Show beat.
    double progressOf(const Mark& mark) const;
    CellSet cellsToTint(const Mark& mark) const;
    void paintOutlines(const Mark& mark);
    void paintFinBox();
    void paintBadges();
    void paintAssumption();
    void paintResult();

    /// Without its branches, which would be slow to copy.
    Step m_step;
    LinkPainter m_links;
    /// The step's marks, as its words colour them, and a summary of each branch.
    std::vector<Mark> m_marks;
    std::vector<Ray> m_rays;
    /// The cells that a confined digit is shut out of, and where an earlier step did that.
    CellSet m_shutOut;
    CandidateSet m_removedEarlier;
    /// What the dead end of a net loses.
    std::vector<Candidate> m_lost;
    /// What a net supposes.
    std::optional<Candidate> m_assumed;
    Ink m_placedInk;
};

} // namespace crosshatch::internal
