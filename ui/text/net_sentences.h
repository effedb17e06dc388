#pragma once

#include "ui/text/explanation.h"
#include "ui/text/history.h"
#include "ui/text/phrases.h"

#include <QCoreApplication>

namespace crosshatch::internal {

/// Words forcing nets. The steps inside a net are worded like any others.
class NetSentences {
    Q_DECLARE_TR_FUNCTIONS(NetSentences)

public:
    /// The assumption, a summary of what follows from it, and the conclusion.
    static Explanation explain(const Step& step);
    /// The same for a net that refutes a digit of the user's.
    static Explanation wrongDigit(const Step& step);

    /// "Suppose r1c2 is 4.", to stand before the steps of a branch.
    static Explanation assumption(const Branch& branch);

    /// That a line of a net rests on these. Empty if there are none.
    static Sentence citation(const Grounds& grounds);

    /// "r1c2 = 4 and r5c2 = 7", as digits that hold only under an assumption.
    static Phrase placements(const std::vector<Candidate>& placed);
    /// That these digits follow from an assumption. Many are only counted.
    static Sentence forces(const std::vector<Candidate>& placed);
    /// That nothing is left for the cell, or the digit in a house, of `focus`.
    static Sentence deadEnd(const Mark& focus);

private:
    static Sentence supposition(const Branch& branch);
    static Sentence consequences(const Branch& branch);
};

} // namespace crosshatch::internal
