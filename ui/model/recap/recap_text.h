#pragma once

#include "ui/model/recap/recap.h"
#include "ui/text/explanation.h"

namespace crosshatch::internal {

/// The words of a recap.
class RecapText {
    Q_DECLARE_TR_FUNCTIONS(RecapText)

public:
    struct Line {
        QString title;
        /// It stands beside the title.
        QString tag;
        QString detail;
    };

    static QString title(const Recap& recap);
    static QString summary(const Recap& recap);
    static Line line(const RecapLine& line);

private:
    static QString watched();
    static QString whatWasThere(const RecapLine& line);
};

} // namespace crosshatch::internal
