#include "core/rating/rating.h"

#include "core/rating/cheapest_first.h"
#include "core/rating/estimate.h"
#include "core/rating/quick_singles.h"
#include "core/techniques/singles.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

struct LevelRow {
    std::string_view id;
    Difficulty ceiling;
};

constexpr std::array<LevelRow, levelCount> levelRows{{
    {"easy", nakedSingleDifficulty},
    {"medium", 39},
    {"hard", 64},
    {"expert", 79},
    {"extreme", anyDifficulty},
}};

/// Of a puzzle that singles do not finish. A discounted step may rate it below a naked single.
Level levelOf(Difficulty difficulty)
{
    const auto* row = std::ranges::lower_bound(levelRows, difficulty, {}, &LevelRow::ceiling);
    return std::max(Level::Medium, static_cast<Level>(row - levelRows.begin()));
}

} // namespace

std::string_view levelId(Level level)
{
    return levelRows[static_cast<int>(level)].id;
}

std::optional<Level> levelFromId(std::string_view id)
{
    for (int index = 0; index < levelCount; ++index)
        if (levelRows[index].id == id)
            return static_cast<Level>(index);
    return std::nullopt;
}

Difficulty ceilingOf(Level level)
{
    return levelRows[static_cast<int>(level)].ceiling;
}

std::string difficultyText(Difficulty difficulty)
{
    return std::to_string(difficulty / 10) + '.' + std::to_string(difficulty % 10);
}

std::optional<Rating> rate(const Grid& puzzle, Difficulty ceiling, const std::stop_token& stop)
{
    return rate(Board(puzzle), {.ceiling = ceiling, .stop = stop});
}

std::optional<Rating> rate(const Board& puzzle, const Limits& limits)
{
    Board board = puzzle;
    for (Difficulty difficulty :
         {0, lastCellDifficulty, boxSingleDifficulty, lineSingleDifficulty}) {
        placeSinglesWithin(board, difficulty);
        if (difficulty > limits.ceiling)
            return std::nullopt;
        if (board.isFull())
            return Rating{difficulty, Level::Easy, Technique::HiddenSingle};
    }

    Limits measured = limits;
    measured.ceiling = std::min(limits.ceiling, hardestMeasured);
    Effort effort = solveSinglesFirst(board, measured);
    if (!effort.board.isFull() && limits.ceiling > hardestMeasured) {
        const std::optional<Difficulty> estimate = estimateDifficulty(puzzle, limits);
        return estimate ? std::optional(Rating{*estimate, Level::Extreme, Technique::ForcingNet})
                        : std::nullopt;
    }
    const std::optional<Technique> hardest = effort.hardest;
    // The number can differ only where a naked single or a discount decides it.
    if (effort.board.isFull() && (!hardest || effort.difficulty < effort.undiscounted))
        effort =
            solveWithDiscounts(board, limits, std::max(effort.difficulty, lineSingleDifficulty));
    if (!effort.board.isFull())
        return std::nullopt;
    if (!hardest)
        return Rating{effort.difficulty, Level::Easy, Technique::NakedSingle};
    return Rating{effort.difficulty, levelOf(effort.difficulty), *hardest};
}

} // namespace crosshatch::internal
