#include "ui/text/lesson_text.h"

#include "core/techniques/singles.h"
#include "ui/text/phrases.h"
#include "ui/text/spotting_text.h"
#include "ui/text/technique_text.h"

#include <array>

namespace crosshatch::internal {

QString LessonText::chapter(Chapter chapter)
{
    static constexpr std::array names{QT_TR_NOOP("First steps"),
                                      QT_TR_NOOP("With pencil marks"),
                                      QT_TR_NOOP("Patterns of one digit"),
                                      QT_TR_NOOP("Wings and pairs"),
                                      QT_TR_NOOP("Only one solution"),
                                      QT_TR_NOOP("Rare patterns"),
                                      QT_TR_NOOP("Chains"),
                                      QT_TR_NOOP("Hardest puzzles")};
    static_assert(names.size() == static_cast<std::size_t>(Chapter::Exotic) + 1);
    return tr(names[static_cast<int>(chapter)]);
}

QString LessonText::title(const Lesson& lesson)
{
    if (lesson.single == lastCellDifficulty)
        return tr("Rows, columns and boxes");
    return lesson.single == boxSingleDifficulty ? tr("Cross-hatching")
                                                : TechniqueText::name(lesson.technique);
}

QString LessonText::idea(const Lesson& lesson)
{
    if (lesson.single == lastCellDifficulty)
        return tr("Fill the grid so that every row, every column and every box has each digit from "
                  "1 to 9 once. No sums are needed, and no guesses.");
    if (lesson.single == boxSingleDifficulty)
        return tr("A digit rules out the rest of its row and its column. Follow those lines "
                  "through a box that lacks the digit. If they leave just one empty cell, the "
                  "digit goes there. This is a hidden single in a box.");
    return TechniqueText::about(lesson.technique);
}

QString LessonText::howToSpot(const Lesson& lesson)
{
    if (lesson.single == lastCellDifficulty)
        return tr("Start with a row, column or box that has just one empty cell. Count from 1 to 9 "
                  "to find the digit that it lacks.");
    if (lesson.single == boxSingleDifficulty)
        return tr("Choose a digit that is on the board many times, and try each box that lacks it. "
                  "When no box yields, take the next digit.");
    return SpottingText::advice(lesson.technique);
}

std::vector<Reason> LessonText::tour(const Lesson& lesson, const Example& example)
{
    if (lesson.single == lastCellDifficulty)
        return tourOfGrid();
    if (lesson.technique == Technique::Pointing)
        return tourOfPencilMarks(example.board);
    return lesson.technique == Technique::XChain ? tourOfLinks(example.step)
                                                 : std::vector<Reason>();
}

std::vector<Reason> LessonText::tourOfGrid()
{
    const Cell cell = Cell::at(3, 1);
    return {
        {Sentence(
            tr("The grid has 81 cells. The digits that are there from the start are the clues."))},
        {Sentence(tr("A row is nine cells from left to right. This is [focus:{house}]."),
                  {{"house", Phrase::house(House::row(cell.row()))}})},
        {Sentence(tr("A column is nine cells from top to bottom. This is [focus:{house}]."),
                  {{"house", Phrase::house(House::column(cell.column()))}})},
        {Sentence(tr("A box is three cells by three, inside thick lines. This is [focus:{house}]."),
                  {{"house", Phrase::house(House::box(cell.box()))}})},
        {Sentence(tr("A cell is named by its row and its column: [focus:{cell}] is {inFull}."),
                  {{"cell", Phrase::cell(cell)}, {"inFull", Phrase::cellInFull(cell)}})}};
}

std::vector<Reason> LessonText::tourOfPencilMarks(const Board& board)
{
    const Cell cell = board.openCells().first();
    return {
        {Sentence(tr("When no single is left, it helps to note in each empty cell the digits that "
                     "it could still take. These small pencil marks are its candidates."))},
        {Sentence(
            tr("For example, [focus:{cell}] can only be {digits}."),
            {{"cell", Phrase::cell(cell)}, {"digits", Phrase::anyDigit(board.candidates(cell))}})},
        {Sentence(
            tr("A cell “sees” the cells of its row, column and box, and must differ from them "
               "all. {cell} sees every other cell [focus:{inHouses}]."),
            {{"cell", Phrase::cell(cell)}, {"inHouses", Phrase::inHouses(housesOf(cell))}})},
        {Sentence(tr("From here on, a technique does not place a digit. It removes candidates, "
                     "until a single appears. A “line” is a row or a column."))}};
}

std::vector<Reason> LessonText::tourOfLinks(const Step& chain)
{
    const Link& link = chain.links.front();
    const std::initializer_list<Sentence::Slot> values{{"house", Phrase::house(*link.house)},
                                                       {"digit", Phrase::digit(link.from.digit)},
                                                       {"one", Phrase::cells(link.from.cells)},
                                                       {"other", Phrase::cells(link.to.cells)}};
    return {
        {Sentence(tr("{house} has just two places for {digit}. If it is not in [cover:{one}], "
                     "it is in [base:{other}]. That is a strong link, drawn as a solid arrow."),
                  values),
         {0, 1}},
        {Sentence(tr("If {digit} is in [base:{other}], it is in no cell that sees it. That is a "
                     "weak link, drawn as a dashed arrow."),
                  values),
         {1, 1}},
        {Sentence(tr("A chain supposes that one candidate is false, and takes strong and weak "
                     "links in turn. [base:A circle] marks what would then be true, and "
                     "[cover:a square] what would be false.")),
         {2, 1}}};
}

} // namespace crosshatch::internal
