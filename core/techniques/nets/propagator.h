#pragma once

#include "core/techniques/nets/inference.h"

namespace crosshatch::internal {

/// A board cut down to what following consequences needs: cheap to copy, and quick to fill with
/// singles. Where a function takes a trail, it appends its inferences to it.
class Propagator {
public:
    explicit Propagator(const Board& board);

    /// What is not ruled out: the candidates, and the digits of the filled cells.
    const CandidateSet& possible() const { return m_possible; }
    CandidateSet candidates() const { return m_possible & CandidateSet(m_open, DigitSet::all()); }
    CellSet openCells() const { return m_open; }

    void place(Candidate candidate);
    void remove(const CandidateSet& candidates) { m_possible -= candidates; }
    void apply(const Inference& inference, Trail* trail = nullptr);

    /// Places singles until none is left. False if that ends in a contradiction.
    bool followSingles(Trail* trail = nullptr);
    /// The same, with intersections and pairs whenever singles run out.
    bool followPatterns(Trail* trail = nullptr);

    /// The cells without a digit, and the digits without a place in a house.
    Trail deadEnds() const;

private:
    bool applyIntersections(Trail* trail);
    bool applyNakedPairs(Trail* trail);
    bool applyHiddenPairs(Trail* trail);
    bool applyIfUseful(const Inference& inference, Trail* trail);
    CellSet placesFor(Digit digit) const { return m_possible.places(digit) & m_open; }

    CandidateSet m_possible;
    CellSet m_open;
};

} // namespace crosshatch::internal
