#pragma once

#include "ui/paint/board_painter.h"
#include "ui/paint/web/shape_recorder.h"

#include <QHash>

namespace crosshatch::internal {

/// Turns pictures of the board into the SVG of one web page, for a light and a dark theme at once.
/// An element that a second picture needs too is then referred to, not written again.
class SvgFrames {
public:
    static constexpr int side = 960;

    /// The elements of one picture. They need what takeDefinitions() gives later.
    QString add(const BoardPicture& picture);
    /// A hidden `svg` with the styles of the pictures since the last call.
    QString takeDefinitions();

private:
    QString classOf(const Shape& light, const Shape& dark);
    QString colourOf(const QColor& light, const QColor& dark);
    QString shared(const QString& element);

    /// By fill and stroke, and all else.
    QHash<std::pair<std::pair<QString, QString>, QString>, QString> m_classes;
    QHash<std::pair<QRgb, QRgb>, QString> m_colours;
    QHash<QString, QString> m_ids;
    int m_idCount = 0;
    QString m_newRules;
    QString m_newLightColours;
    QString m_newDarkColours;
};

/// CSS that sets these variables as the reader's browser, or the page's switch, says.
QString themedVariables(const QString& light, const QString& dark);

} // namespace crosshatch::internal
