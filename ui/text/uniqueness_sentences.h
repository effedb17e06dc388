#pragma once

#include "ui/text/explanation.h"

#include <QCoreApplication>

namespace crosshatch::internal {

/// Words the techniques that rest on the puzzle having one solution.
class UniquenessSentences {
    Q_DECLARE_TR_FUNCTIONS(UniquenessSentences)

public:
    static Explanation rectangle(const Step& step);
    static Explanation bug(const Step& step);

private:
    static Sentence consequence(const Step& step);
    static Sentence forcedCorners(const Step& step);
    static QString withType(const QString& name, const Step& step);
};

} // namespace crosshatch::internal
