#pragma once

#include "core/drill/lesson.h"
#include "ui/text/sentence.h"

#include <QCoreApplication>

namespace crosshatch::internal {

/// What a drill asks for, and its hints.
class DrillSentences {
    Q_DECLARE_TR_FUNCTIONS(DrillSentences)

public:
    /// What to find and how to mark it.
    static Sentence patternTask(const Lesson& lesson);
    static Sentence removalTask(bool wasPatternShown);
    static Sentence hint(const Subject& subject);

private:
    static QString singleTask(const Lesson& lesson);
    static QString candidatesTask(const Lesson& lesson);
    static QString cellsTask(const Lesson& lesson);
    static QString chainTask(const Lesson& lesson);
};

} // namespace crosshatch::internal
