#include "core/answer/pattern_check.h"

#include "core/answer/family_checks.h"
#include "core/catalogue/catalogue.h"

namespace crosshatch::internal {
namespace {

/// Every step of the technique's finders that has the cells and the digits of `answer`.
std::vector<Step> listedReadings(Technique technique, const Board& board, const Answer& answer)
{
    AllSteps steps;
    for (const RatedFinder& finder : entryOf(technique).finders)
        finder.find(board, steps);
    std::erase_if(steps.found, [&](const Step& step) {
        const Answer listed = answerOf(step, board);
        return listed.markedCells() != answer.markedCells()
               || listed.markedDigits() != answer.markedDigits();
    });
    return std::move(steps.found);
}

/// For a technique whose finder lists every instance, so that `fault` is needed only to say why an
/// answer is not among them.
Judgement checkAgainstList(const Lesson& lesson, const Board& board, const Answer& answer,
                           const std::optional<Fault>& fault)
{
    if (std::vector<Step> readings = listedReadings(lesson.technique, board, answer);
        !readings.empty())
        return {.readings = std::move(readings)};
    for (const Lesson& other : lessons())
        if (familyOf(other.technique) == familyOf(lesson.technique)
            && other.marking == lesson.marking
            && !listedReadings(other.technique, board, answer).empty())
            return {Fault{.kind = Fault::Kind::OtherTechnique, .soundAs = other.technique}};
    return {fault.value_or(Fault{Fault::Kind::NothingRemoved})};
}

/// What rules an answer out before any pattern is looked for.
std::optional<Fault> faultInMarks(const Lesson& lesson, const Board& board, const Answer& answer)
{
    const CellSet cells = answer.markedCells();
    if (cells.empty())
        return Fault{Fault::Kind::NothingMarked};
    if (const CellSet filled = cells - board.openCells();
        !filled.empty() && lesson.technique != Technique::AvoidableRectangle)
        return Fault{Fault::Kind::Filled, {filled.first()}};

    CandidateSet marked = lesson.marking == Marking::Digit ? CandidateSet() : answer.candidates;
    for (const Strand& strand : answer.strands)
        for (const Candidates& statement : strand)
            marked.insert(statement.cells, {statement.digit});
    for (Candidate absent : marked - CandidateSet(board))
        return hasCandidates(board, {absent.cell}, {absent.digit});

    const Family family = familyOf(lesson.technique);
    const bool isOnOneDigit = lesson.technique == Technique::XChain
                              || (lesson.marking == Marking::Candidates && family != Family::Subset
                                  && family != Family::Uniqueness);
    if (isOnOneDigit && answer.markedDigits().hasSeveral())
        return Fault{.kind = Fault::Kind::SeveralDigits, .digits = answer.markedDigits()};
    return std::nullopt;
}

} // namespace

Judgement checkPattern(const Lesson& lesson, const Board& board, const Answer& answer)
{
    if (const std::optional<Fault> fault = faultInMarks(lesson, board, answer))
        return {fault};
    const CellSet cells = answer.markedCells();
    const DigitSet digits = answer.markedDigits();
    const auto listedUnless = [&](const std::optional<Fault>& fault) {
        return checkAgainstList(lesson, board, answer, fault);
    };
    switch (familyOf(lesson.technique)) {
    case Family::Single:
        return checkSingle(lesson, board, answer.candidates.first());
    case Family::Intersection:
        return listedUnless(intersectionFault(lesson, board, {cells, digits.first()}));
    case Family::Subset:
        return listedUnless(subsetFault(lesson, board, cells, digits));
    case Family::Fish:
        return listedUnless(fishFault(lesson, board, {cells, digits.first()}));
    case Family::ShortChain:
        return listedUnless(turbotFault(lesson, board, {cells, digits.first()}));
    case Family::Wing:
        return lesson.technique == Technique::WWing
                   ? checkWWing(board, cells)
                   : listedUnless(pivotWingFault(lesson, board, cells));
    case Family::Uniqueness:
        return listedUnless(lesson.technique == Technique::BugPlusOne
                                ? graveFault(board, answer.candidates)
                                : rectangleFault(lesson, board, cells));
    case Family::Colouring:
        return checkColouring(lesson, board, cells, digits);
    case Family::SueDeCoq:
        return listedUnless(sueDeCoqFault(board, cells));
    case Family::Chain:
        return checkChain(lesson, board, answer);
    case Family::Exotic:
    case Family::Net:
    case Family::Contradiction:
        break;
    }
    return {Fault{Fault::Kind::NothingRemoved}};
}

} // namespace crosshatch::internal
