#pragma once

#include "core/answer/answer.h"

namespace crosshatch::internal {

/// An answer while it is being marked. Every change can be taken back.
class AnswerDraft {
public:
    explicit AnswerDraft(Marking marking = Marking::Candidates, Answer start = {});

    Marking marking() const { return m_marking; }
    const Answer& answer() const { return m_versions.back(); }
    /// Whether a mark stands for a whole cell, whatever digit comes with it.
    bool marksCells() const { return m_marking == Marking::Cells || m_marking == Marking::Sets; }
    bool drawsLinks() const { return m_marking == Marking::Chain || m_marking == Marking::Cases; }

    /// Adds the candidate or its cell, or takes it out again. In a chain it is the next statement,
    /// unless it `joins` the last one to make a group.
    void toggle(Candidate candidate, bool joins = false);
    /// Whether the answer has sets or cases, and the last of them is begun.
    bool canStartPart() const;
    void startPart();
    bool canTakeBack() const { return m_versions.size() > 1; }
    void takeBack();
    void clear();

private:
    Marking m_marking;
    /// The last one is current.
    std::vector<Answer> m_versions;
};

} // namespace crosshatch::internal
