#pragma once

#include "ui/text/explanation.h"
#include "ui/text/history.h"

#include <QCoreApplication>

namespace crosshatch::internal {

/// Words the two singles, and the contradictions that are singles with nothing left.
class SingleSentences {
    Q_DECLARE_TR_FUNCTIONS(SingleSentences)

public:
    static Explanation explain(const Step& step, const Board& board, const History& history);

    /// A single in one short sentence, which leans on the picture. `isQuick` makes it shorter
    /// still.
    static Explanation brief(const Step& step, bool isQuick);
    /// "Hidden single", "Naked single" or "Last cell".
    static QString name(const Step& single);
    /// That a digit cannot go in its cell, as `witness` has it in the same `house`.
    static Sentence repeats(Candidate wrong, Cell witness, House house);
    /// Which steps removed what the RemovedEarlier marks show. Empty if there are none.
    static Sentence removedEarlier(std::span<const Mark> marks, const History& history);

private:
    static Explanation explainCell(const Step& step, const History& history);
    static Explanation explainHouse(const Step& step, const Board& board, const History& history);
};

} // namespace crosshatch::internal
