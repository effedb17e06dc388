// Prints core/drill/seeds.inc: for each technique, positions from the generator's own puzzles in
// which that technique is the easiest way on, or in which an exotic pattern applies. An argument
// names one technique.

#include "core/catalogue/example.h"
#include "core/generate/generator.h"
#include "core/rating/cheapest_first.h"
#include "tests/bench/exotic_seeds.h"

#include <iostream>

using namespace crosshatch::internal;

namespace {

/// Each of the rarest takes the generator some ten seconds.
int seedCount(Technique technique)
{
    const bool isRare = isExotic(technique) || technique == Technique::Jellyfish
                        || technique == Technique::RemotePair || technique == Technique::HiddenQuad;
    return isRare ? 8 : 20;
}

std::optional<Board> positionThatNeeds(Technique technique, const Grid& puzzle)
{
    std::optional<Board> position;
    solveSinglesFirst(Board(puzzle), {}, [&](const Removal& removal, const Board& board) {
        if (!position && removal.step.technique == technique)
            position = board;
        return true;
    });
    const std::optional<Step> step = position ? firstStepOf(technique, *position) : std::nullopt;
    // Loops, and graves with several extra candidates, are beyond what their lessons teach.
    const bool mustBePlain = familyOf(technique) == Family::Uniqueness;
    if (!step || (mustBePlain && step->difficulty > entryOf(technique).least()))
        return std::nullopt;
    return position;
}

void printSeed(Technique technique, const Board& board)
{
    const Board untouched(board.grid());
    std::string cells;
    std::string removed;
    for (Cell cell : CellSet::all()) {
        const std::optional<Digit> digit = board.grid()[cell];
        const char first = board.clueCells().contains(cell) ? '1' : 'a';
        cells += digit ? static_cast<char>(first + digit->index()) : '.';
        for (Digit gone : untouched.candidates(cell) - board.candidates(cell))
            removed += (removed.empty() ? "" : " ")
                       + std::to_string(100 * cell.row() + 10 * cell.column() + gone.index() + 111);
    }
    std::cout << "{\"" << techniqueId(technique) << "\", {\"" << cells << "\", \"" << removed
              << "\"}}," << std::endl;
}

} // namespace

int main(int argc, char** argv)
{
    std::cout << "// Written by tests/bench/drill_seeds.cpp.\n";
    for (Technique technique : allTechniques) {
        const bool isWanted = argc == 1 || techniqueId(technique) == argv[1];
        int left = isWanted && !isSingle(technique) ? seedCount(technique) : 0;
        for (Random random(1, technique == Technique::MutantFish ? 1 : 0);
             left > 0 && isExotic(technique); --left)
            printSeed(technique, positionWithExoticPattern(technique, random));
        for (std::uint64_t seed = 1; left > 0; ++seed)
            generatePuzzles({.recipe = {.technique = technique}, .seed = seed, .threads = 1},
                            [&](const Grid& puzzle) {
                                if (const auto board = positionThatNeeds(technique, puzzle)) {
                                    printSeed(technique, *board);
                                    --left;
                                }
                            });
    }
}
