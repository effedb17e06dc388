#include "tests/support/steps.h"

#include "core/rating/ladder.h"
#include "tests/support/grids.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

/// One single if there is one, and otherwise every pattern.
std::vector<Step> singleOrPatterns(const Board& board)
{
    FirstStep single;
    for (const Rung& rung : ladder())
        if (isSingle(rung.technique) && !single.found)
            rung.find(board, single);
    if (single.found)
        return {*single.found};
    AllSteps patterns;
    for (const Rung& rung : ladder())
        if (!isAdvanced(rung.technique))
            rung.find(board, patterns);
    return std::move(patterns.found);
}

} // namespace

std::vector<Step> stepsOf(Technique technique, const Board& board)
{
    AllSteps steps;
    for (const Rung& rung : ladder())
        if (rung.technique == technique)
            rung.find(board, steps);
    return std::move(steps.found);
}

Grid randomPuzzle(std::mt19937& random)
{
    Outcome full;
    while (full.verdict == Verdict::None)
        full = solveExactly(randomGrid(random, 15));
    Grid puzzle = full.solution;
    std::vector<Cell> cells(CellSet::all().begin(), CellSet::all().end());
    std::ranges::shuffle(cells, random);
    for (Cell cell : cells) {
        puzzle.set(cell, std::nullopt);
        if (solveExactly(puzzle).verdict != Verdict::Unique)
            puzzle.set(cell, full.solution[cell]);
    }
    return puzzle;
}

std::vector<Example> patternSamples(int puzzles)
{
    std::mt19937 random(1);
    std::vector<Example> samples;
    for (int count = 0; count < puzzles; ++count) {
        Board board(randomPuzzle(random));
        for (auto steps = singleOrPatterns(board); !steps.empty();
             steps = singleOrPatterns(board)) {
            for (const Step& step : steps)
                if (!isSingle(step.technique))
                    samples.push_back({board, step});
            applyStep(steps.front(), board);
        }
    }
    return samples;
}

std::vector<Example> allExamples()
{
    std::vector<Example> examples;
    examples.reserve(techniqueCount);
    for (Technique technique : allTechniques)
        examples.push_back(exampleOf(technique));
    return examples;
}

} // namespace crosshatch::internal
