#pragma once

#include "ui/paint/board_painter.h"

namespace crosshatch::internal {

/// Boards and text at fixed places: a sheet of paper, or a picture to export. Lengths are in dots
/// of 1/300 inch. It is a plain value, so it can be laid out on one thread and drawn on another.
struct Page {
    struct Figure {
        QRectF area;
        BoardPicture picture;
        /// Keeps the picture's scene alive.
        SharedStoryboard storyboard;
        BoardLayout::Labels labels = BoardLayout::Labels::Shown;
        bool hasPencilMarks = true;
    };

    struct Text {
        QPointF corner;
        double width = 0;
        /// In bold, above the paragraphs. It may be empty.
        QString heading;
        std::vector<Sentence> paragraphs;
        int fontSize = 42;

        double height() const;
    };

    QSizeF size;
    std::vector<Figure> figures;
    std::vector<Text> texts;
};

/// Draws the page as large as `target` allows, from its top left corner.
void paintPage(QPainter& painter, const Page& page, const QRectF& target, const Theme& theme);

/// A picture of a step that cannot move, and the words that go with it.
struct Still {
    Moment moment;
    std::vector<Sentence> paragraphs;
};

/// One for most steps, and for a forcing chain one for each case.
std::vector<Still> stillsOf(const Explanation& words);

/// A board on its own, or one for each still of its step, with the words below.
Page pageOfPicture(const BoardPicture& picture, const Explanation& caption);

} // namespace crosshatch::internal
