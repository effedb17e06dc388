#pragma once

#include "ui/text/explanation.h"

#include <QCoreApplication>

namespace crosshatch::internal {

/// Words the patterns in which some cells use up some digits.
class SubsetSentences {
    Q_DECLARE_TR_FUNCTIONS(SubsetSentences)

public:
    static Explanation intersection(const Step& step);
    static Explanation nakedSubset(const Step& step);
    static Explanation hiddenSubset(const Step& step);
    static Explanation fish(const Step& step);
    static Explanation sueDeCoq(const Step& step);

private:
    static Sentence whereCanBaseGo(const Mark& base);
    static Sentence onlyIn(const Phrase& cells);
    static QString finnedFishName(const Mark& base);
};

} // namespace crosshatch::internal
