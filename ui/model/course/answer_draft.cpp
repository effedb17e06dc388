#include "ui/model/course/answer_draft.h"

namespace crosshatch::internal {

namespace {

void toggleInStrand(Strand& strand, Candidate candidate, bool joins)
{
    const auto [cell, digit] = candidate;
    const bool suitsLast = !strand.empty() && strand.back().digit == digit;
    if (suitsLast && strand.back().cells == CellSet{cell})
        strand.pop_back();
    else if (suitsLast && (joins || strand.back().cells.contains(cell)))
        strand.back().cells = strand.back().cells ^ CellSet { cell };
    else
        strand.push_back({{cell}, digit});
}

template <typename Part>
Part& lastPartOf(std::vector<Part>& parts)
{
    return parts.empty() ? parts.emplace_back() : parts.back();
}

} // namespace

AnswerDraft::AnswerDraft(Marking marking, Answer start)
    : m_marking(marking)
    , m_versions{std::move(start)}
{
}

void AnswerDraft::toggle(Candidate candidate, bool joins)
{
    Answer next = m_marking == Marking::Digit ? Answer() : answer();
    if (drawsLinks()) {
        toggleInStrand(lastPartOf(next.strands), candidate, joins);
    } else if (marksCells()) {
        CellSet& cells = m_marking == Marking::Sets ? lastPartOf(next.sets) : next.cells;
        cells = cells ^ CellSet { candidate.cell };
    } else if (next.candidates.contains(candidate)) {
        next.candidates.erase(candidate);
    } else {
        next.candidates.insert(candidate);
    }
    m_versions.push_back(std::move(next));
}

bool AnswerDraft::canStartPart() const
{
    if (m_marking == Marking::Cases)
        return !answer().strands.empty() && !answer().strands.back().empty();
    return !answer().sets.empty() && !answer().sets.back().empty();
}

void AnswerDraft::startPart()
{
    if (!canStartPart())
        return;
    Answer next = answer();
    if (m_marking == Marking::Cases)
        next.strands.emplace_back();
    else
        next.sets.emplace_back();
    m_versions.push_back(std::move(next));
}

void AnswerDraft::takeBack()
{
    if (canTakeBack())
        m_versions.pop_back();
}

void AnswerDraft::clear()
{
    if (answer() != Answer())
        m_versions.emplace_back();
}

} // namespace crosshatch::internal
