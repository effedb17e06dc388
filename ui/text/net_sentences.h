#pragma once

#include "ui/text/explanation.h"

#include <QCoreApplication>
#include <QStringList>

namespace crosshatch::internal {

/// Words forcing nets. The steps inside a net are worded like any others.
class NetSentences {
    Q_DECLARE_TR_FUNCTIONS(NetSentences)

public:
    /// The assumption, a summary of what follows from it, and the conclusion.
    static Explanation explain(const Step& step);

    /// "Suppose r1c2 is 4.", to stand before the steps of a branch.
    static Explanation assumption(const Branch& branch);

    /// That a line of a net rests on the lines with these numbers.
    static Sentence citation(const QStringList& numbers);

private:
    static Sentence supposition(const Branch& branch);
    static Sentence consequences(const Branch& branch);
    static Sentence deadEnd(const Step& contradiction);
};

} // namespace crosshatch::internal
