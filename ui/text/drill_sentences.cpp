#include "ui/text/drill_sentences.h"

#include "core/catalogue/catalogue.h"
#include "core/techniques/singles.h"
#include "ui/text/phrases.h"

namespace crosshatch::internal {

Sentence DrillSentences::patternTask(const Lesson& lesson)
{
    switch (lesson.marking) {
    case Marking::Digit:
        return Sentence(singleTask(lesson));
    case Marking::Candidates:
        return Sentence(candidatesTask(lesson));
    case Marking::Cells:
        return Sentence(cellsTask(lesson));
    case Marking::Sets:
        return Sentence(tr("Find the pattern, and [base:mark the cells of one set]. Press Next Set "
                           "before each further set."));
    case Marking::Chain:
        return Sentence(chainTask(lesson));
    case Marking::Cases:
        return Sentence(tr("[base:Draw each case]: mark the candidate that it supposes, then one "
                           "that this makes false, then one that must be true, and so on. Press "
                           "Next Case before each further case."));
    case Marking::None:
        break;
    }
    return {};
}

Sentence DrillSentences::removalTask(bool wasPatternShown)
{
    Sentence text(wasPatternShown ? tr("Here is one.") : tr("[placed:The pattern is right.]"));
    return text += Sentence(tr("Now [removed:strike out every candidate] that it removes."));
}

Sentence DrillSentences::hint(const Subject& subject)
{
    QString pattern = tr("Look at the candidates for [focus:{digits}].");
    if (!subject.cells.empty())
        pattern = subject.digits.empty() ? tr("Look at [focus:{cells}].")
                                         : tr("Start with [focus:{digits} in {cells}].");
    else if (!subject.houses.empty())
        pattern = subject.digits.empty() ? tr("Look [focus:{inHouses}].")
                                         : tr("Where can {digits} go [focus:{inHouses}]?");
    return Sentence(pattern, {{"cells", Phrase::cells(subject.cells)},
                              {"digits", Phrase::digits(subject.digits)},
                              {"inHouses", Phrase::inHouses(subject.houses)}});
}

QString DrillSentences::singleTask(const Lesson& lesson)
{
    if (lesson.single == lastCellDifficulty)
        return tr(
            "Find a row, column or box with one empty cell. Choose that cell, and type its digit.");
    if (lesson.single == boxSingleDifficulty)
        return tr(
            "Find a digit that has one place left in a box. Choose that cell, and type the digit.");
    if (lesson.single == lineSingleDifficulty)
        return tr("Find a digit that has one place left in a row or column. Choose that cell, and "
                  "type the digit.");
    return tr("Find a cell that can take only one digit. Choose it, and type the digit.");
}

QString DrillSentences::candidatesTask(const Lesson& lesson)
{
    if (lesson.technique == Technique::BugPlusOne)
        return tr("[base:Mark the candidate] without which every cell would have two.");
    if (lesson.technique == Technique::SimpleColouring)
        return tr("[base:Mark linked places of one digit], enough to remove something. They get "
                  "their colours when you check.");
    if (familyOf(lesson.technique) == Family::Subset)
        return tr("Find the pattern, and [base:mark its digits] in each of its cells.");
    return tr("Find the pattern, and [base:mark its digit] in each of its cells.");
}

QString DrillSentences::cellsTask(const Lesson& lesson)
{
    if (lesson.technique == Technique::WWing)
        return tr("[base:Mark the two like cells], and the places of the digit that links them.");
    if (familyOf(lesson.technique) == Family::Uniqueness)
        return tr("Find the rectangle, and [base:mark its four corners].");
    return tr("Find the pattern, and [base:mark its cells].");
}

QString DrillSentences::chainTask(const Lesson& lesson)
{
    if (lesson.technique == Technique::XyChain)
        return tr("[base:Draw the chain]: in each cell, mark first the candidate that would be "
                  "false, and then the one that would be true.");
    return tr("[base:Draw the chain]: mark its candidates in order, from the one that you suppose "
              "false. Strong and weak links take turns.");
}

} // namespace crosshatch::internal
