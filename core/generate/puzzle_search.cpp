#include "core/generate/puzzle_search.h"

#include "core/generate/padding.h"
#include "core/rating/cheapest_first.h"
#include "core/techniques/nets/propagator.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

constexpr int variationsInAttempt = 150;

/// How near a draft comes to the recipe.
struct Appraisal {
    /// A puzzle that meets it.
    std::optional<Grid> puzzle;
    int closeness = 0;
};

class PuzzleSearch {
public:
    PuzzleSearch(const Recipe& recipe, Random random, const std::stop_token& stop)
        : m_recipe(recipe)
        , m_random(random)
        , m_stop(stop)
    {
    }

    std::optional<Grid> run()
    {
        Draft draft(m_recipe.symmetry, m_random);
        if (!m_recipe.level && !m_recipe.technique)
            return draft.puzzle();
        Appraisal best = appraise(draft);
        for (int left = variationsInAttempt; left > 0 && !best.puzzle; --left) {
            if (m_stop.stop_requested())
                break;
            Draft variation = draft;
            variation.vary(m_random);
            if (variation.puzzle() == draft.puzzle())
                continue;
            const Appraisal appraisal = appraise(variation);
            if (appraisal.puzzle || appraisal.closeness >= best.closeness) {
                draft = variation;
                best = appraisal;
            }
        }
        return best.puzzle;
    }

private:
    Appraisal appraise(const Draft& draft)
    {
        return m_recipe.technique ? appraiseFor(*m_recipe.technique, draft)
                                  : appraiseFor(*m_recipe.level, draft.puzzle());
    }

    /// A harder puzzle is closer, unless it is above the level.
    Appraisal appraiseFor(Level level, const Grid& puzzle) const
    {
        // Most drafts yield to singles or the simplest patterns, which shows sooner than a rating.
        Propagator board{Board(puzzle)};
        board.followSingles();
        if (level == Level::Easy)
            return board.openCells().empty() ? Appraisal{puzzle} : Appraisal();
        if (level > Level::Medium)
            board.followPatterns();
        if (board.openCells().empty())
            return {};
        const std::optional<Rating> rating = rate(puzzle, ceilingOf(level), m_stop);
        if (!rating)
            return {};
        if (rating->level == level)
            return {.puzzle = puzzle};
        return {.closeness = rating->difficulty};
    }

    /// A harder puzzle is closer. Closer still is one that easier techniques cannot finish, and
    /// closest one where the technique applies at the point where they stop.
    Appraisal appraiseFor(Technique technique, const Draft& draft)
    {
        const TechniqueEntry& entry = entryOf(technique);
        const Effort easier = solveUpTo(Board(draft.puzzle()), entry.least() - 1);
        if (easier.board.isFull())
            return {.closeness = easier.difficulty};
        if (!offers(easier.board, technique, entry.most))
            return {.closeness = entry.least()};
        const Grid puzzle = easedTo(entry.most, draft, easier.board);
        if (meetsRecipe(puzzle, entry.most))
            return {.puzzle = puzzle};
        return {.closeness = entry.least() + 1};
    }

    Effort solveUpTo(const Board& board, Difficulty ceiling) const
    {
        return solveWithDiscounts(board, {.ceiling = ceiling, .stop = m_stop});
    }

    bool offers(const Board& board, Technique technique, Difficulty ceiling) const
    {
        StepsWithin steps(ceiling, ceiling, m_stop);
        return std::ranges::any_of(entryOf(technique).finders, [&](const RatedFinder& finder) {
            finder.find(board, steps);
            return !steps.found.empty();
        });
    }

    /// Reveals a cell wherever a step above `ceiling` would be needed, so that a draft with a rare
    /// pattern is not lost for needing something harder later.
    Grid easedTo(Difficulty ceiling, Draft draft, Board board)
    {
        board = solveUpTo(board, ceiling).board;
        while (!board.isFull() && !m_stop.stop_requested()) {
            draft.reveal(m_random.memberOf(board.openCells()));
            for (Cell cell : draft.puzzle().filledCells() & board.openCells())
                board.place({cell, *draft.puzzle()[cell]});
            board = solveUpTo(board, ceiling).board;
        }
        return draft.puzzle();
    }

    bool meetsRecipe(const Grid& puzzle, Difficulty ceiling) const
    {
        const std::optional<Rating> rating = rate(puzzle, ceiling, m_stop);
        return rating && m_recipe.accepts(*rating);
    }

    const Recipe& m_recipe;
    Random m_random;
    const std::stop_token& m_stop;
};

} // namespace

std::optional<Grid> searchForPuzzle(const Recipe& recipe, Random random,
                                    const std::stop_token& stop)
{
    std::optional<Grid> puzzle = PuzzleSearch(recipe, random, stop).run();
    if (puzzle && (recipe.fewestClues > 0 || recipe.minutes))
        puzzle = withEnoughClues(*puzzle, recipe, random, stop);
    // Whoever asks only for minutes expects to be shown them, but a hard puzzle shows a range.
    const bool asksOnlyMinutes = recipe.minutes && !recipe.level && !recipe.technique;
    if (puzzle && asksOnlyMinutes && !rate(*puzzle, ceilingOf(Level::Medium), stop))
        return std::nullopt;
    return puzzle;
}

} // namespace crosshatch::internal
