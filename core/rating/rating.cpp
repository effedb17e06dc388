#include "core/rating/rating.h"

#include "core/rating/ascent.h"
#include "core/rating/singles_solver.h"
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

Level levelOf(const Grid& puzzle, Difficulty difficulty)
{
    if (difficulty <= lineSingleDifficulty)
        return Level::Easy;
    // A direct step is rated below a naked single, so here the difficulty does not tell.
    if (difficulty <= ceilingOf(Level::Easy))
        return finishBySingles(puzzle) ? Level::Easy : Level::Medium;
    return static_cast<Level>(
        std::ranges::lower_bound(levelRows, difficulty, {}, &LevelRow::ceiling)
        - levelRows.begin());
}

// Hidden singles are the cheapest steps of all, so any harder peak means that they stall.
Technique hardestOf(const Ascent& ascent, Level level)
{
    if (level != Level::Easy && ascent.hardest)
        return *ascent.hardest;
    return ascent.peak <= lineSingleDifficulty ? Technique::HiddenSingle : Technique::NakedSingle;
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
    const Ascent ascent = ascendToRate(Board(puzzle), {.ceiling = ceiling, .stop = stop});
    if (!ascent.board.isFull())
        return std::nullopt;
    const Level level = levelOf(puzzle, ascent.peak);
    return Rating{ascent.peak, level, hardestOf(ascent, level)};
}

} // namespace crosshatch::internal
