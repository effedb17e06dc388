#include "core/rating/board_outcome.h"

#include "core/techniques/nets/propagator.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

/// Counts up to two of a grid's several solutions that its pencil marks allow. Marks can be
/// contrived to make this search very long, so in the end it gives up and leaves the verdict at
/// "several".
class SearchWithinNotes {
public:
    Outcome run(const Board& board, Outcome withoutNotes)
    {
        visit(Propagator(board));
        if (m_visitsLeft == 0)
            return withoutNotes;
        if (m_solutions.empty())
            return {};
        return {m_solutions.size() == 1 ? Verdict::Unique : Verdict::Multiple, m_solutions.front()};
    }

private:
    void visit(Propagator state)
    {
        while (m_solutions.size() < 2 && m_visitsLeft > 0 && state.followSingles()) {
            --m_visitsLeft;
            if (state.openCells().empty())
                return keep(state);
            const Candidate guess = tightestGuess(state);
            Propagator branch = state;
            branch.place(guess);
            visit(branch);
            state.remove({{guess.cell}, {guess.digit}});
        }
    }

    static Candidate tightestGuess(const Propagator& state)
    {
        const CellSet open = state.openCells();
        const Cell cell = *std::ranges::min_element(
            open, {}, [&](Cell one) { return state.possible().digitsAt(one).size(); });
        return {cell, state.possible().digitsAt(cell).first()};
    }

    void keep(const Propagator& full)
    {
        Grid& solution = m_solutions.emplace_back();
        for (Candidate candidate : full.possible())
            solution.set(candidate.cell, candidate.digit);
    }

    std::vector<Grid> m_solutions;
    int m_visitsLeft = 50'000;
};

bool allows(const Board& board, const Grid& solution)
{
    return std::ranges::all_of(CellSet::all(), [&](Cell cell) {
        return board.grid()[cell] == solution[cell] || board.has({cell, *solution[cell]});
    });
}

} // namespace

Limits BoardOutcome::limits(TechniqueSet allowed) const
{
    for (Technique technique : allTechniques)
        if (!hasUniqueClues && familyOf(technique) == Family::Uniqueness)
            allowed.erase(technique);
    return {allowed, outcome.verdict == Verdict::Unique};
}

BoardOutcome outcomeOf(const Board& board, const std::optional<Outcome>& cluesOutcome)
{
    const Grid clues = board.clues();
    Outcome outcome = cluesOutcome ? *cluesOutcome : solveExactly(clues);
    const bool hasUniqueClues = outcome.verdict == Verdict::Unique;
    if (outcome.verdict == Verdict::Multiple && board.grid() != clues)
        outcome = solveExactly(board.grid());
    if (outcome.verdict == Verdict::Unique)
        return allows(board, outcome.solution) ? BoardOutcome{outcome, hasUniqueClues}
                                               : BoardOutcome();
    if (outcome.verdict == Verdict::Multiple
        && CandidateSet(board) != CandidateSet(Board(board.grid())))
        return {SearchWithinNotes().run(board, outcome)};
    return {outcome};
}

} // namespace crosshatch::internal
