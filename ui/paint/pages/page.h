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

/// A board on its own, with the words of its step below it if there are any.
Page pageOfPicture(const BoardPicture& picture, const Explanation& caption);

} // namespace crosshatch::internal
