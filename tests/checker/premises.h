#pragma once

#include "core/step/step.h"

namespace crosshatch::internal {

/// What the picture of a step asks the reader to accept, as lists of which one candidate is true:
/// - a cell, if all its candidates are marked;
/// - a digit in a marked house, if all its places there are marked;
/// - in an exocet, every marked cell, and the base digits in the cross lines and in the boxes of
///   marked mirror cells;
/// - the two ends of a strong link;
/// - the extra candidates that avert a bivalue universal grave.
/// A uniqueness rectangle adds that its cells do not all take its two digits.
class Premises {
public:
    /// The links of `step` must be true on `board`.
    Premises(const Step& step, const Board& board);

    /// Tries every way to pick a candidate from each list, no two of them clashing.
    bool canBeMetOn(const Board& board) const;

private:
    using Alternatives = std::vector<Candidate>;

    void addMarked(const Step& step, const Board& board);
    void addExocet(const Step& step, const Board& board);
    void addGrave(const Step& step, const Board& board);
    void addSwappable(const Mark& rectangle, const Board& board);
    bool isSwappableOn(const Board& board) const;

    std::vector<Alternatives> m_lists;
    std::optional<Mark> m_swappable;
};

} // namespace crosshatch::internal
