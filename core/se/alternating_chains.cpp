// Suppose that a candidate is false. A strong link makes another one true, which rules out all that
// it sees, and so on. A candidate goes if it is ruled out in this way and also sees the start.
// All starts are followed at once, one strong link further in each round.

#include "core/se/se_finders.h"
#include "core/techniques/chains/chain_length.h"
#include "core/techniques/chains/packed_candidates.h"

namespace crosshatch::internal {
namespace {

/// Whether a chain may go from one digit to another, and what SE asks for it before its length
/// counts.
struct ChainKind {
    bool linksInCells;
    Difficulty asCycle;
    Difficulty asChain;
};

constexpr ChainKind ofOneDigit{.linksInCells = false, .asCycle = 65, .asChain = 66};
constexpr ChainKind ofAnyLinks{.linksInCells = true, .asCycle = 70, .asChain = 70};

class AlternatingChains {
public:
    AlternatingChains(const Board& board, const ChainKind& kind)
        : m_board(board)
        , m_kind(kind)
    {
        const CandidateSet candidates(board);
        m_starts.reserve(candidates.size());
        for (Candidate candidate : candidates)
            addStart(candidate);
        for (Start& start : m_starts) {
            start.partners.forEach(
                [&](Candidate partner) { start.ruledOut |= startAt(partner).sees; });
            (start.ruledOut & m_linked).forEach([&](Candidate next) {
                m_hops.push_back({&start, &startAt(next)});
            });
        }
    }

    void search(EasiestRemovals& found)
    {
        for (int links = 1; m_kind.asCycle + lengthPenalty(2 * links) <= found.ceiling(); ++links) {
            for (const Start& start : m_starts)
                conclude(start, links, found);
            if (!lengthen())
                return;
        }
    }

private:
    /// A candidate with a strong link.
    struct Start {
        Candidate candidate;
        PackedCandidates partners;
        PackedCandidates sees;
        /// What is false if it is, by chains of this round's length, and of the last round's.
        PackedCandidates ruledOut;
        PackedCandidates ruledOutBefore;
    };

    /// If `from` is false, one strong and one weak link make `to` false.
    struct Hop {
        Start* from;
        const Start* to;
    };

    void addStart(Candidate candidate)
    {
        const auto [cell, digit] = candidate;
        Start start{.candidate = candidate, .ruledOutBefore = PackedCandidates(candidate)};
        for (House house : housesOf(cell))
            if (const CellSet others = m_board.placesFor(digit, house) - cell; others.hasOne())
                start.partners.insert(others, digit);
        const DigitSet otherDigits =
            m_kind.linksInCells ? m_board.candidates(cell) - digit : DigitSet();
        if (otherDigits.hasOne())
            start.partners.insert({cell, otherDigits.first()});
        if (start.partners.empty())
            return;
        start.sees.insert(m_board.placesFor(digit) & peersOf(cell), digit);
        for (Digit other : otherDigits)
            start.sees.insert({cell, other});
        m_linked.insert(candidate);
        m_indexes[cell][digit] = m_starts.size();
        m_starts.push_back(start);
    }

    const Start& startAt(Candidate candidate) const
    {
        return m_starts[m_indexes[candidate.cell][candidate.digit]];
    }

    /// Whether any chain reached something new.
    bool lengthen()
    {
        for (Start& start : m_starts)
            start.ruledOutBefore = start.ruledOut;
        for (const Hop& hop : m_hops)
            hop.from->ruledOut |= hop.to->ruledOutBefore;
        return std::ranges::any_of(
            m_starts, [](const Start& start) { return start.ruledOut != start.ruledOutBefore; });
    }

    // Each strong link is two statements. A chain that starts from its victim has two more, which
    // a cycle and a chain that proves its own start do without.
    void conclude(const Start& start, int links, EasiestRemovals& found) const
    {
        const PackedCandidates victims = start.sees & start.ruledOut;
        if (victims.empty())
            return;
        const auto isMadeTrue = [&start](const Start& end) {
            return !(end.partners & start.ruledOutBefore).empty();
        };
        const Difficulty length =
            isMadeTrue(start) ? lengthPenalty(2 * links) : lengthPenalty(2 * links + 2);
        found.add(m_kind.asChain + length, CandidateSet(victims.toVector()));

        const auto [cell, digit] = start.candidate;
        for (Cell end : (start.sees & m_linked).placesFor(digit))
            if (isMadeTrue(startAt({end, digit})))
                found.add(m_kind.asCycle + lengthPenalty(2 * links),
                          {m_board.placesFor(digit) & commonPeers({cell, end}), {digit}});
    }

    const Board& m_board;
    const ChainKind& m_kind;
    std::vector<Start> m_starts;
    std::vector<Hop> m_hops;
    PackedCandidates m_linked;
    Table<Cell, Table<Digit, std::size_t>> m_indexes;
};

} // namespace

void findAlternatingChains(const Board& board, EasiestRemovals& found)
{
    findBivalueCycles(board, found);
    for (const ChainKind& kind : {ofOneDigit, ofAnyLinks})
        if (kind.asCycle <= found.ceiling())
            AlternatingChains(board, kind).search(found);
}

} // namespace crosshatch::internal
