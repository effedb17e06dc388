#pragma once

#include "ui/text/explanation.h"
#include "ui/text/history.h"

#include <QCoreApplication>

namespace crosshatch::internal {

/// Words the patterns in which some cells use up some digits.
class SubsetSentences {
    Q_DECLARE_TR_FUNCTIONS(SubsetSentences)

public:
    static Explanation intersection(const Step& step, const Board& board, const History& history);
    static Explanation nakedSubset(const Step& step);
    static Explanation hiddenSubset(const Step& step, const Board& board, const History& history);
    static Explanation fish(const Step& step);
    static Explanation sueDeCoq(const Step& step);

private:
    static Sentence whereCanBaseGo(const Mark& base);
    /// What keeps the digits of the base out of the rest of its house, and the places left.
    static std::vector<Sentence> confinement(const Step& step, const Board& board,
                                             const History& history);
    static Explanation finnedFish(const Step& step);
    static QString finnedFishName(const Mark& base);
};

} // namespace crosshatch::internal
