// Chains that argue by cases. Their length is the sum of the statements in each case's proof.

#include "core/se/implications.h"
#include "core/se/se_finders.h"
#include "core/techniques/chains/chain_length.h"
#include "core/techniques/hopeless_places.h"

namespace crosshatch::internal {
namespace {

constexpr Difficulty nishioDifficulty = 75;
constexpr Difficulty multipleChainsDifficulty = 80;
constexpr Difficulty dynamicChainsDifficulty = 85;

class CaseChains {
public:
    CaseChains(const Board& board, Reasoning reasoning, Difficulty difficulty,
               EasiestRemovals& found)
        : m_board(board)
        , m_groups(board)
        , m_reasoning(reasoning)
        , m_difficulty(difficulty)
        , m_found(found)
    {
    }

    const CandidateGroups& groups() const { return m_groups; }

    /// Concludes the opposite of an assumption that fails.
    Implications assume(Statement assumption) const
    {
        Implications chains(m_groups, assumption, m_reasoning);
        if (const std::optional<Statement> clash = chains.contradiction())
            conclude(assumption.denial(),
                     chains.lengthOf(*clash) + chains.lengthOf(clash->denial()));
        return chains;
    }

    /// Concludes what follows in each of the cases, of which one must hold.
    void compare(std::span<const Implications* const> cases) const
    {
        for (Statement shared : cases.front()->statements()) {
            int depth = 0;
            const bool isShared = std::ranges::all_of(cases, [&](const Implications* one) {
                depth += one->depthOf(shared);
                return one->depthOf(shared) != 0;
            });
            if (!isShared || !couldCount(shared, depth))
                continue;
            int length = 0;
            for (const Implications* one : cases)
                length += one->lengthOf(shared);
            conclude(shared, length);
        }
    }

    std::vector<Implications> assumeEachCandidate() const
    {
        std::vector<Implications> all;
        all.reserve(m_groups.candidates.size());
        for (int candidate = 0; candidate < std::ssize(m_groups.candidates); ++candidate)
            all.push_back(assume({candidate, true}));
        return all;
    }

    void compareMembers(const CandidateGroups::Group& group,
                        std::span<const Implications> ifTrue) const
    {
        std::array<const Implications*, Digit::count> cases{};
        std::ranges::transform(group.members(), cases.begin(),
                               [ifTrue](int member) { return &ifTrue[member]; });
        compare(std::span(cases).first(group.size));
    }

    /// Whether the candidate's cell has more than two.
    bool isCrowded(int candidate) const
    {
        return m_board.candidates(m_groups.candidates[candidate].cell).size() > 2;
    }

private:
    CandidateSet victimsOf(Statement conclusion) const
    {
        const auto [cell, digit] = m_groups.candidates[conclusion.candidate()];
        return {{cell}, conclusion.isTrue() ? m_board.candidates(cell) - digit : DigitSet{digit}};
    }

    /// Whether a proof of at least this length could be easier than those so far, or add to them.
    bool couldCount(Statement conclusion, int length) const
    {
        const Difficulty least = std::max(m_found.floor(), m_difficulty + lengthPenalty(length));
        return least < m_found.ceiling()
               || (least == m_found.ceiling()
                   && !m_found.victims().contains(victimsOf(conclusion)));
    }

    void conclude(Statement conclusion, int length) const
    {
        m_found.add(m_difficulty + lengthPenalty(length), victimsOf(conclusion));
    }

    const Board& m_board;
    CandidateGroups m_groups;
    Reasoning m_reasoning;
    Difficulty m_difficulty;
    EasiestRemovals& m_found;
};

} // namespace

void findNishio(const Board& board, EasiestRemovals& found)
{
    DigitSet promising;
    for (Digit digit : DigitSet::all())
        if (!hopelessPlaces(board, digit).empty())
            promising.insert(digit);
    if (promising.empty())
        return;
    const CaseChains chains(board, Reasoning::DynamicInOneDigit, nishioDifficulty, found);
    for (int number = 0; Candidate candidate : chains.groups().candidates) {
        if (promising.contains(candidate.digit))
            for (bool isTrue : {true, false})
                chains.assume({number, isTrue});
        ++number;
    }
}

void findMultipleChains(const Board& board, EasiestRemovals& found)
{
    const CaseChains chains(board, Reasoning::Static, multipleChainsDifficulty, found);
    const std::vector<Implications> ifTrue = chains.assumeEachCandidate();
    // SE comes to a house by way of its first place, and here passes over cells with two digits.
    for (const CandidateGroups::Group& group : chains.groups().groups)
        if (group.size > 2 && chains.isCrowded(group.members().front()))
            chains.compareMembers(group, ifTrue);
}

void findDynamicChains(const Board& board, EasiestRemovals& found)
{
    const CaseChains chains(board, Reasoning::Dynamic, dynamicChainsDifficulty, found);
    const std::vector<Implications> ifTrue = chains.assumeEachCandidate();
    for (int candidate = 0; candidate < std::ssize(ifTrue); ++candidate) {
        const Implications ifFalse = chains.assume({candidate, false});
        if (chains.isCrowded(candidate))
            chains.compare(std::array{&ifFalse, &ifTrue[candidate]});
    }
    for (const CandidateGroups::Group& group : chains.groups().groups)
        if (group.size > 0)
            chains.compareMembers(group, ifTrue);
}

} // namespace crosshatch::internal
