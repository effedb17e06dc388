#pragma once

#include "core/drill/lesson.h"
#include "ui/text/sentence.h"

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
    /// Introduces the words that the lesson is the first to need, each by something on `board`.
    /// Most lessons need none.
    static std::vector<Sentence> tour(const Lesson& lesson, const Board& board);

private:
    static std::vector<Sentence> tourOfGrid();
    static std::vector<Sentence> tourOfPencilMarks(const Board& board);
    static std::vector<Sentence> tourOfLinks(const Board& board);
};

} // namespace crosshatch::internal
