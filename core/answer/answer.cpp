#include "core/answer/answer.h"

#include "core/catalogue/catalogue.h"

namespace crosshatch::internal {
namespace {

CandidateSet candidatesOfPattern(const Step& step, const Board& board)
{
    CandidateSet marked;
    if (step.placed)
        marked.insert(*step.placed);
    // The base of a BUG is the whole board, so it is shown by what breaks it.
    for (const Mark& mark : step.marks)
        if (!step.placed && (step.technique != Technique::BugPlusOne || mark.role == Role::Extra))
            marked.insert(mark.cells, mark.digits);
    for (const Link& link : step.links)
        for (const Candidates& end : {link.from, link.to})
            marked.insert(end.cells, {end.digit});
    return marked & CandidateSet(board);
}

CellSet cellsOfPattern(const Step& step)
{
    if (familyOf(step.technique) == Family::Uniqueness)
        return mergedMarks(step, Role::Base).cells;
    CellSet cells;
    for (const Mark& mark : step.marks)
        cells |= mark.cells;
    return cells;
}

std::vector<CellSet> setsOfPattern(const Step& step)
{
    std::vector<CellSet> sets;
    for (const Link& link : step.links)
        if (link.strong)
            sets.push_back(link.lockedSet | link.from.cells);
    return sets;
}

/// Each case ends in a weak link to the victim, and a loop in one to its start. Neither is drawn.
std::vector<Strand> strandsOfPattern(const Step& step)
{
    std::vector<Strand> strands;
    bool followsStrong = false;
    for (const Link& link : step.links) {
        if (strands.empty() || (!link.strong && !followsStrong))
            strands.push_back({link.from});
        else if (link.strong)
            strands.back().push_back(link.from);
        if (link.strong)
            strands.back().push_back(link.to);
        followsStrong = link.strong;
    }
    return strands;
}

} // namespace

CellSet Answer::markedCells() const
{
    CellSet marked = cells | candidates.cells();
    for (CellSet set : sets)
        marked |= set;
    for (const Strand& strand : strands)
        for (const Candidates& statement : strand)
            marked |= statement.cells;
    return marked;
}

DigitSet Answer::markedDigits() const
{
    DigitSet marked;
    for (Candidate candidate : candidates)
        marked.insert(candidate.digit);
    for (const Strand& strand : strands)
        for (const Candidates& statement : strand)
            marked.insert(statement.digit);
    return marked;
}

Answer answerOf(const Step& step, const Board& board)
{
    switch (lessonOn(step.technique).marking) {
    case Marking::Digit:
    case Marking::Candidates:
        return {.candidates = candidatesOfPattern(step, board)};
    case Marking::Cells:
        return {.cells = cellsOfPattern(step)};
    case Marking::Sets:
        return {.sets = setsOfPattern(step)};
    case Marking::Chain:
    case Marking::Cases:
        return {.strands = strandsOfPattern(step)};
    case Marking::None:
        break;
    }
    return {};
}

} // namespace crosshatch::internal
