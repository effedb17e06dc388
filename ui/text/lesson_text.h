#pragma once

#include "core/catalogue/example.h"
#include "core/drill/lesson.h"
#include "ui/text/explanation.h"

#include <QCoreApplication>

namespace crosshatch::internal {

/// What a lesson says, apart from its examples and drills.
class LessonText {
    Q_DECLARE_TR_FUNCTIONS(LessonText)

public:
    static QString chapter(Chapter chapter);
    static QString title(const Lesson& lesson);
    static QString idea(const Lesson& lesson);
    static QString howToSpot(const Lesson& lesson);
    /// Introduces the words that the lesson is the first to need, each by something in the example.
    /// The board draws the links that a sentence tells.
    /// Most lessons need none.
    static std::vector<Reason> tour(const Lesson& lesson, const Example& example);

private:
    static std::vector<Reason> tourOfGrid();
    static std::vector<Reason> tourOfPencilMarks(const Board& board);
    static std::vector<Reason> tourOfLinks(const Step& chain);
};

} // namespace crosshatch::internal
