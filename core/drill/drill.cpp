#include "core/drill/drill.h"

#include "core/drill/seeds.h"
#include "core/generate/draft.h"
#include "core/generate/generator.h"
#include "core/path/natural_order.h"
#include "core/path/pattern_cases.h"
#include "core/techniques/chains/links.h"
#include "core/techniques/singles.h"

#include <array>

namespace crosshatch::internal {
namespace {

/// A beginner finds a single sooner on a board that is about half full.
constexpr int mostOpenCellsForSingle = 43;
constexpr int fewestOpenCellsForSingle = 25;
constexpr std::size_t mostCasesInLesson = 6;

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

/// It has two ends on one digit, and runs straight from the one to the other.
bool isPlainChain(const Step& step)
{
    const Link& first = step.links.front();
    const Link& last = step.links.back();
    const bool endsAsTaught = step.technique == Technique::Aic || first.from.digit == last.to.digit;
    return last.strong && endsAsTaught && !first.from.cells.intersects(last.to.cells)
           && !firstContradictionIn(step.links);
}

bool liesAsTaught(const Example& example)
{
    const Step& step = example.step;
    const Mark base = mergedMarks(step, Role::Base);
    const CellSet extra = mergedMarks(step, Role::Extra).cells;
    const Family family = familyOf(step.technique);
    if (family == Family::Chain)
        return step.technique == Technique::ForcingChain || isPlainChain(step);
    const std::size_t cases = casesOfPattern(step, example.board).size();
    if (family != Family::Single && (cases < 2 || cases > mostCasesInLesson))
        return false;
    if (family == Family::Fish)
        return allRows.contains(base.houses)
               && (extra.empty() || (base.houses.size() == 2 && base.cells.size() == 4));
    if (step.technique == Technique::Skyscraper) {
        const int feet = step.links[1].from.cells.first().row();
        return allRows.contains(*step.links[1].house)
               && feet > step.links.front().from.cells.first().row()
               && feet > step.links.back().to.cells.first().row();
    }
    if (step.technique == Technique::EmptyRectangle)
        return (step.links.front().from.cells | step.links.front().to.cells
                | step.links.back().from.cells | step.links.back().to.cells)
                   .size()
               > 4;
    if (family == Family::Uniqueness && step.technique != Technique::HiddenRectangle)
        return extra.hasOne()
               && (step.technique == Technique::BugPlusOne || base.cells.size() == 4);
    return true;
}

} // namespace

Example lessonExampleFor(const Lesson& lesson, Random& random)
{
    for (;;)
        if (Example example = drillFor(lesson, random); liesAsTaught(example))
            return example;
}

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
