#include "core/drill/drill.h"

#include "core/drill/seeds.h"
#include "core/generate/draft.h"
#include "core/generate/generator.h"
#include "core/path/natural_order.h"
#include "core/techniques/singles.h"

#include <array>

namespace crosshatch::internal {
namespace {

/// A beginner finds a single sooner on a board that is about half full.
constexpr int mostOpenCellsForSingle = 43;
constexpr int fewestOpenCellsForSingle = 25;

std::optional<Example> singleOnTheWay(Board board, Difficulty wanted)
{
    NaturalOrder order(std::nullopt);
    while (board.openCells().size() >= fewestOpenCellsForSingle) {
        const std::optional<Step> single = order.takeSingle(board);
        if (!single)
            break;
        if (single->difficulty == wanted && board.openCells().size() <= mostOpenCellsForSingle)
            return Example{Board(board.grid()), *single};
        applyStep(*single, board);
    }
    return std::nullopt;
}

/// The rows or the columns in an order that keeps each box together.
std::array<int, 9> shuffledLines(Random& random)
{
    std::array thirds{0, 1, 2};
    std::array within{0, 1, 2};
    std::array<int, 9> lines{};
    random.shuffle(thirds);
    for (int line = 0; line < 9; ++line) {
        if (line % 3 == 0)
            random.shuffle(within);
        lines[line] = 3 * thirds[line / 3] + within[line % 3];
    }
    return lines;
}

/// The same logic, with other digits and with the lines shuffled and perhaps transposed.
Board disguised(const Board& board, Random& random)
{
    const std::array<int, 9> rows = shuffledLines(random);
    const std::array<int, 9> columns = shuffledLines(random);
    const bool transposes = random.below(2) == 1;
    std::array digits{0, 1, 2, 3, 4, 5, 6, 7, 8};
    random.shuffle(digits);

    Position position;
    for (Cell from : CellSet::all()) {
        const Cell to = transposes ? Cell::at(columns[from.column()], rows[from.row()])
                                   : Cell::at(rows[from.row()], columns[from.column()]);
        if (const std::optional<Digit> digit = board.grid()[from])
            (board.clueCells().contains(from) ? position.clues : position.entries)
                .set(to, Digit(digits[digit->index()]));
        for (Digit digit : board.candidates(from))
            position.notes[to].insert(Digit(digits[digit.index()]));
    }
    return Board(position);
}

std::optional<Example> attemptDrill(const Lesson& lesson, Random& random)
{
    if (isSingle(lesson.technique))
        return singleOnTheWay(Board(Draft(Symmetry::None, random).puzzle()), lesson.single);
    const std::vector<ExamplePosition> seeds = seedsOf(lesson.technique);
    const Board board =
        disguised(boardOf(seeds[random.below(static_cast<int>(seeds.size()))]), random);
    // A finder that gives up after some tries may miss in one disguise what it finds in another.
    const std::optional<Step> step = firstStepOf(lesson.technique, board);
    return step ? std::optional(Example{board, *step}) : std::nullopt;
}

} // namespace

Example drillFor(const Lesson& lesson, Random& random)
{
    for (;;)
        if (std::optional<Example> drill = attemptDrill(lesson, random))
            return *std::move(drill);
}

Grid wholePuzzleFor(const Lesson& lesson, Random& random)
{
    for (Grid puzzle;;) {
        if (isSingle(lesson.technique)) {
            const Recipe recipe = lesson.single <= boxSingleDifficulty
                                      ? Recipe::gentle()
                                      : Recipe{Level::Easy, lesson.technique};
            puzzle = generatePuzzle(recipe, random.below(1 << 30)).value();
        } else {
            // The generator takes seconds for the rarest techniques, but the drills came from it.
            puzzle = drillFor(lesson, random).board.clues();
        }
        if (const Rating rating = *rate(puzzle);
            rating.hardest == lesson.technique && rating.difficulty >= lesson.single)
            return puzzle;
    }
}

} // namespace crosshatch::internal
