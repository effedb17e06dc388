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
};

} // namespace crosshatch::internal
