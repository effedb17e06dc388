#pragma once

#include "ui/text/explanation.h"

#include <QCoreApplication>

namespace crosshatch::internal {

/// Words the patterns made of two houses that each give one digit two choices. The choices that
/// exclude each other take the cover ink, and the two far ends the base ink.
class TurbotSentences {
    Q_DECLARE_TR_FUNCTIONS(TurbotSentences)

public:
    /// Skyscraper, two-string kite and turbot fish.
    static Explanation turbot(const Step& step);
    static Explanation emptyRectangle(const Step& step);

private:
    /// That whichever of the far `ends` holds the digit, it does what the step removes.
    static Sentence eitherEndRulesOut(CellSet ends, const Step& step);
};

} // namespace crosshatch::internal
