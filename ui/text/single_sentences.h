#pragma once

#include "ui/text/explanation.h"

#include <QCoreApplication>

namespace crosshatch::internal {

/// Words the two singles, and the contradictions that are singles with nothing left.
class SingleSentences {
    Q_DECLARE_TR_FUNCTIONS(SingleSentences)

public:
    static Explanation explain(const Step& step, const Board& board, std::span<const Step> earlier);

private:
    static Explanation explainCell(const Step& step, std::span<const Step> earlier);
    static Explanation explainHouse(const Step& step, const Board& board,
                                    std::span<const Step> earlier);
    static Sentence removedEarlier(const Step& step, std::span<const Step> earlier);
};

} // namespace crosshatch::internal
