#pragma once

#include "core/board/candidate_set.h"
#include "core/rating/ladder.h"

namespace crosshatch::internal {

/// What the searches on one board have come to so far. A step changes little, so most of the next
/// search would look again where there was nothing. Skipping that changes no result.
class SearchMemory {
public:
    /// `board` may lose candidates between the calls, but never gain any.
    SearchMemory(const Board& board, bool hasSolution);

    /// The houses and the digits in which the rung might find a step up to `ceiling`.
    HouseSet housesFor(const Rung& rung, Difficulty ceiling) const;
    DigitSet digitsFor(const Rung& rung, Difficulty ceiling);

    void noteNothingFound(const Rung& rung, Difficulty ceiling);

private:
    struct VainSearch {
        CandidateSet candidates;
        Difficulty ceiling = 0;
    };

    /// Null unless it covers steps up to `ceiling`.
    const VainSearch* vainSearchOf(const Rung& rung, Difficulty ceiling) const;

    const Board& m_board;
    bool m_hasSolution;
    /// By rung, as far as any has been tried.
    std::vector<VainSearch> m_vain;
    /// The places of each digit when it was last checked, and the digits that had a hopeless one.
    CandidateSet m_checked;
    DigitSet m_withHopeless;
};

} // namespace crosshatch::internal
