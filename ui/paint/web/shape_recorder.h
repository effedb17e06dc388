#pragma once

#include <QColor>
#include <QPainter>

#include <functional>
#include <vector>

namespace crosshatch::internal {

/// One thing that a painter has drawn, in whole units of the picture.
struct Shape {
    enum class Kind : std::uint8_t { Path, Circle, Character };

    Kind kind = Kind::Path;
    /// SVG's path data, or the character.
    QString content;
    /// Of a circle, or of a character's baseline.
    QPoint centre;
    int radius = 0;
    /// Either is invalid if that part is not drawn.
    QColor fill;
    QColor stroke;
    /// CSS for all else: the pen, the font, the clip.
    QString style;
};

/// Runs `paint` on a square of `side` units. Qt's own SVG generator spends some 400 bytes on each
/// pencil mark, which would make a page of steps twenty times as large.
std::vector<Shape> recordShapes(int side, const std::function<void(QPainter&)>& paint);

} // namespace crosshatch::internal
