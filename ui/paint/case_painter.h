#pragma once

#include "ui/paint/pattern_painter.h"

namespace crosshatch::internal {

/// Plays one case of a pattern over its faded picture: the case's digits one by one, and then their
/// rays, which strike out what the step removes.
class CasePainter final : public StepPainter {
public:
    CasePainter(Canvas& canvas, const Scene& scene, const Moment& moment);

    void paintBelow() override;
    void paintAbove() override;

private:
    /// Each digit has its turn, and the outcome has the last.
    double progressOfTurn(std::size_t turn) const;
    void paintDigit(Candidate placed, bool isSupposed);

    const PatternCase& m_case;
    PatternPainter m_pattern;
    std::vector<Candidate> m_placed;
    CandidateSet m_struck;
};

} // namespace crosshatch::internal
