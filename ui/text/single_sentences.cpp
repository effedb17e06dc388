#include "ui/text/single_sentences.h"

#include "core/board/candidate_set.h"
#include "ui/text/phrases.h"

namespace crosshatch::internal {
namespace {

/// None unless they account for every candidate: inside a net, other steps have been at work too.
QStringList numbersOfStepsRemoving(const std::vector<Candidate>& candidates,
                                   std::span<const Step> steps)
{
    QStringList numbers;
    CandidateSet left(candidates);
    for (std::size_t index = 0; index < steps.size(); ++index)
        if (const CandidateSet removed(steps[index].removed); left.intersects(removed)) {
            numbers << QString::number(index + 1);
            left = left - removed;
        }
    return left.empty() ? numbers : QStringList();
}

} // namespace

Explanation SingleSentences::explain(const Step& step, const Board& board,
                                     std::span<const Step> earlier)
{
    const bool seeksDigit = mergedMarks(step, Role::Focus).houses.empty();
    Explanation text = seeksDigit ? explainCell(step, earlier) : explainHouse(step, board, earlier);
    if (step.technique == Technique::Contradiction)
        text.title = tr("Contradiction");
    return text;
}

Explanation SingleSentences::explainCell(const Step& step, std::span<const Step> earlier)
{
    const Phrase cell = Phrase::cellInFull(mergedMarks(step, Role::Focus).cells.first());
    const DigitSet seen = mergedMarks(step, Role::Witness).digits;

    Explanation text{tr("Naked single"),
                     Sentence(tr("What can go in [focus:{cell}]?"), {{"cell", cell}})};
    if (!seen.empty())
        text.reasons = {{Sentence(tr("Its row, column and box already hold [witness:{digits}]."),
                                  {{"digits", Phrase::digits(seen)}})}};
    if (const Sentence removed = removedEarlier(step, earlier); !removed.isEmpty())
        text.reasons.push_back({removed});
    if (step.placed)
        text.conclusion = Sentence(tr("One digit is left, so [placed:{cell} is {digit}]."),
                                   {{"cell", cell}, {"digit", Phrase::digit(step.placed->digit)}});
    else
        text.conclusion = Sentence(tr("[removed:No digit is left] for this cell."));
    return text;
}

Explanation SingleSentences::explainHouse(const Step& step, const Board& board,
                                          std::span<const Step> earlier)
{
    const Mark focus = mergedMarks(step, Role::Focus);
    const Mark witnesses = mergedMarks(step, Role::Witness);
    const Sentence removed = removedEarlier(step, earlier);
    const Sentence::Slot digit{"digit", Phrase::digit(focus.digits.first())};
    const Sentence::Slot inHouse{"inHouse", Phrase::inHouse(focus.houses.first())};

    Explanation text{tr("Hidden single"),
                     Sentence(tr("Where can {digit} go [focus:{inHouse}]?"), {digit, inHouse})};
    if (!witnesses.cells.empty()) {
        const CellSet house = cellsOf(focus.houses.first());
        const CellSet blocked = board.openCells() & house & cellsOf(witnesses.houses);
        const bool one = witnesses.cells.hasOne();
        QString pattern = one ? tr("The [witness:{digit} {inHouses}] rules out {cells}.")
                              : tr("The [witness:{digit}s {inHouses}] rule out {cells}.");
        if (removed.isEmpty() && step.placed)
            pattern = one ? tr("The [witness:{digit} {inHouses}] rules out every other open cell.")
                          : tr("The [witness:{digit}s {inHouses}] rule out every other open cell.");
        text.reasons = {{Sentence(pattern, {digit,
                                            {"inHouses", Phrase::inHouses(witnesses.houses)},
                                            {"cells", Phrase::cells(blocked)}})}};
    }
    if (!removed.isEmpty())
        text.reasons.push_back({removed});

    if (!step.placed) {
        text.conclusion = Sentence(tr("[removed:No place is left] for {digit}."), {digit});
        return text;
    }
    if (text.reasons.empty()) {
        text.title = tr("Last cell");
        text.reasons = {{Sentence(tr("Only one cell is still open."))}};
    }
    text.conclusion = Sentence(tr("So [placed:{cell} is {digit}]."),
                               {digit, {"cell", Phrase::cellInFull(step.placed->cell)}});
    return text;
}

Sentence SingleSentences::removedEarlier(const Step& step, std::span<const Step> earlier)
{
    const Mark mark = mergedMarks(step, Role::RemovedEarlier);
    std::vector<Candidate> candidates;
    for (Cell cell : mark.cells)
        for (Digit digit : mark.digits)
            candidates.push_back({cell, digit});
    if (candidates.empty())
        return {};

    const QStringList numbers = numbersOfStepsRemoving(candidates, earlier);
    QString pattern = tr("The pencil marks already leave out [removed:{candidates}].");
    if (numbers.size() == 1)
        pattern = tr("Step {steps} ruled out [removed:{candidates}].");
    else if (numbers.size() > 1)
        pattern = tr("Steps {steps} ruled out [removed:{candidates}].");
    return Sentence(pattern, {{"steps", Phrase::allOf(numbers)},
                              {"candidates", Phrase::candidates(candidates)}});
}

} // namespace crosshatch::internal
