#pragma once

#include "ui/paint/step_painter.h"

namespace crosshatch::internal {

/// Draws an argument about candidates: marks by their roles, then links one by one, then what is
/// removed or placed.
class PatternPainter final : public StepPainter {
public:
    PatternPainter(Canvas& canvas, const Scene& scene, const Moment& moment, const Step& step);

    void paintBelow() override;
    void paintAbove() override;
    CellSet litCells() const override { return {}; }
    CellSet coveredCells() const override;

private:
    /// The base is there from the start, and the rest comes with the Show beat.
    double progressOf(const Mark& mark) const;
    /// Whether the argument has since started afresh, as a forcing chain does for each case.
    bool isOfEarlierCase(std::size_t link) const;
    void paintOutlines(const Mark& mark);
    void paintBadges(const Mark& mark);
    void paintLinks();
    void paintArrow(const Link& link, double progress);
    void paintNode(const Candidates& node, bool isTrue);
    void paintResult();

    std::vector<Mark> m_marks;
    std::vector<Link> m_links;
    std::vector<Candidate> m_removed;
    /// What the dead end of a net loses.
    std::vector<Candidate> m_lost;
    std::optional<Candidate> m_placed;
    Ink m_placedInk;
};

} // namespace crosshatch::internal
