#pragma once

#include "core/board/position.h"

#include <QColor>
#include <QImage>
#include <QTransform>

namespace crosshatch::internal {

/// How another program might show a Sudoku. Drawing needs a QGuiApplication.
struct GridLook {
    QColor page = Qt::white;
    QColor lines = Qt::black;
    QColor clues = Qt::black;
    QColor entries = Qt::blue;
    /// Behind the clues, if valid.
    QColor shading;
    bool hasBorder = true;
    bool hasBoldClues = false;
};

/// Draws the clues, the entries and the pencil marks.
void drawGrid(QPainter& painter, const QRectF& area, const Position& position,
              const GridLook& look = {});

/// The grid in a picture of 560 by 560 pixels.
inline constexpr QRectF drawnGridArea(64, 64, 432, 432);
/// `view` moves the grid, with the middle of the picture as its origin.
QImage pictureOf(const Position& position, const GridLook& look = {}, const QTransform& view = {});

QByteArray encoded(const QImage& picture, const char* format = "PNG");

} // namespace crosshatch::internal
