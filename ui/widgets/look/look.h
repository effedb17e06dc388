#pragma once

#include "ui/paint/theme.h"

#include <QFontMetrics>

class QPainter;
class QWidget;

namespace crosshatch::internal {

/// Between neighbouring controls.
inline constexpr int controlGap = 6;
/// Between cards, and around them.
inline constexpr int cardGap = 10;
/// Between a card's rim and its content. A scroll bar fits into it.
inline constexpr int cardPadding = 10;
/// Between the edge of a button, a field or a row and its text.
inline constexpr int textPadding = 8;
inline constexpr int controlRadius = 7;
inline constexpr int cardRadius = 11;
inline constexpr int iconSide = 18;
/// In a lower window, the digit pad and the step list make way for the words.
inline constexpr int lowWindow = 480;

/// Of a button or a field with one line of text.
inline int controlHeight(const QFontMetrics& font)
{
    return font.height() + 2 * textPadding;
}

/// Of a row with one line of text, in a list or a menu.
inline int lineHeight(const QFontMetrics& font)
{
    return font.height() + 10;
}

/// How much a button stands out.
enum class Emphasis : std::uint8_t {
    Plain,
    /// The one thing to do next in its panel.
    Primary,
    /// It has no ground until the mouse is over it.
    Flat,
    /// The same in the accent colour, for a command that is only now and then wanted.
    Quiet,
    /// It still works, but is unlikely to be needed again.
    Spent,
};

void setEmphasis(QWidget* button, Emphasis emphasis);
Emphasis emphasisOf(const QWidget* button);

/// The kinds of text. Each is the desktop's font in a size and weight of its own.
enum class Voice : std::uint8_t {
    Body,
    /// Body text in grey.
    Remark,
    /// At the top of a panel.
    Title,
    Heading,
    /// A digit of the pad.
    Key,
    /// Small and grey, above a group of controls.
    Caption,
};

/// `scale` enlarges the text further, as for a projector.
void setVoice(QWidget* widget, Voice voice, double scale = 1);

/// Gives a window that size, or as much of it as fits on the screen.
void resizeWithinScreen(QWidget& window, QSize size);

/// A rounded box that fills `area`. Either colour may be transparent.
void paintBox(QPainter& painter, const QRectF& area, const QColor& ground, const QColor& line,
              double radius = controlRadius, double lineWidth = 1);
/// The ground of a row in any list or menu.
void paintRow(QPainter& painter, const QRectF& area, const Theme& theme, bool isChosen,
              bool hasFocus);

} // namespace crosshatch::internal
