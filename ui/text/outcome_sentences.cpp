#include "ui/text/outcome_sentences.h"

#include "ui/text/phrases.h"

namespace crosshatch::internal {

QString OutcomeSentences::verdict(const Grid& clues, Verdict verdict)
{
    const int count = clues.filledCells().size();
    if (count == 0)
        return tr("No clues yet");
    if (verdict == Verdict::Unique)
        return tr("%n clue(s) · one solution", nullptr, count);
    if (verdict == Verdict::Multiple)
        return tr("%n clue(s) · more than one solution", nullptr, count);
    return clues.clashes().empty() ? tr("No solution") : tr("No solution · clues clash");
}

Explanation OutcomeSentences::ending(const Walkthrough& walk, const Board& reached,
                                     const TechniqueSet& allowed)
{
    const auto steps = static_cast<int>(walk.steps.size());
    switch (walk.ending) {
    case Ending::Solved:
        return {tr("Solved"),
                Sentence(steps == 0
                             ? tr("The grid is already full, and every digit is right.")
                             : tr("[placed:The grid is full] after %n step(s).", nullptr, steps))};
    case Ending::Stuck:
        return stuck(reached, allowed);
    case Ending::Unsolvable:
        return unsolvable(walk, reached);
    case Ending::Ambiguous:
        return {tr("More than one solution"),
                Sentence(tr("The open cells can be filled in more than one way, so no reasoning "
                            "can finish this puzzle. A clue may be missing."))};
    case Ending::Cancelled:
        break;
    }
    return {tr("Thinking…"), Sentence(tr("The next steps are still being worked out."))};
}

Explanation OutcomeSentences::solution(Verdict verdict)
{
    if (verdict == Verdict::Unique)
        return {tr("The solution"), Sentence(tr("This is the only way to fill the grid."))};
    return {
        tr("One of several solutions"),
        Sentence(tr("The grid can also be filled in other ways. A proper puzzle has only one."))};
}

Explanation OutcomeSentences::stuck(const Board& reached, const TechniqueSet& allowed)
{
    const bool singlesOnly = allowed == TechniqueSet::singles();
    Explanation text{singlesOnly ? tr("No more singles") : tr("No further step")};
    text.opening = Sentence(
        singlesOnly ? tr("No cell has only one digit left, and no digit has only one place.")
                    : tr("None of the techniques allowed applies here."));
    text.conclusion = Sentence(tr("The puzzle is sound: it has exactly one solution, but harder "
                                  "techniques are needed for the %n open cell(s).",
                                  nullptr, reached.openCells().size()));
    return text;
}

Explanation OutcomeSentences::unsolvable(const Walkthrough& walk, const Board& reached)
{
    Explanation text{tr("No solution")};
    if (const CellSet clashes = reached.grid().clashes(); !clashes.empty()) {
        text.opening =
            Sentence(tr("A digit stands twice in a row, column or box: see [removed:{cells}]."),
                     {{"cells", Phrase::cells(clashes)}});
        return text;
    }
    text.opening = walk.contradiction
                       ? explain(*walk.contradiction, reached, walk.steps).paragraph()
                       : Sentence(tr("Every way to fill the open cells ends in a clash."));
    text.conclusion =
        Sentence(tr("At least one of the digits that we started from must be wrong."));
    return text;
}

} // namespace crosshatch::internal
