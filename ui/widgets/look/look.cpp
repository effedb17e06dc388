#include "ui/widgets/look/look.h"

#include <QApplication>
#include <QPainter>
#include <QScreen>
#include <QWidget>

namespace crosshatch::internal {
namespace {

constexpr auto emphasisProperty = "emphasis";

double sizeOf(Voice voice)
{
    return voice == Voice::Title || voice == Voice::Key ? 1.4 : voice == Voice::Caption ? 0.9 : 1;
}

} // namespace

void setEmphasis(QWidget* button, Emphasis emphasis)
{
    if (emphasisOf(button) == emphasis)
        return;
    button->setProperty(emphasisProperty, static_cast<int>(emphasis));
    button->update();
}

Emphasis emphasisOf(const QWidget* button)
{
    return static_cast<Emphasis>(button ? button->property(emphasisProperty).toInt() : 0);
}

void setVoice(QWidget* widget, Voice voice, double scale)
{
    if (voice == Voice::Remark || voice == Voice::Caption)
        widget->setForegroundRole(QPalette::PlaceholderText);
    QFont font = widget->font();
    font.setBold(voice == Voice::Title || voice == Voice::Heading || voice == Voice::Caption);
    if (const QFont usual = QApplication::font(); usual.pointSizeF() > 0)
        font.setPointSizeF(usual.pointSizeF() * sizeOf(voice) * scale);
    else
        font.setPixelSize(qRound(usual.pixelSize() * sizeOf(voice) * scale));
    widget->setFont(font);
}

void resizeWithinScreen(QWidget& window, QSize size)
{
    // The window manager's frame needs room too.
    constexpr QSize frame(16, 48);
    window.resize(size.boundedTo(window.screen()->availableSize() - frame));
}

void paintBox(QPainter& painter, const QRectF& area, const QColor& ground, const QColor& line,
              double radius, double lineWidth)
{
    if (ground.alpha() == 0 && line.alpha() == 0)
        return;
    const double inset = line.alpha() == 0 ? 0 : lineWidth / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(line.alpha() == 0 ? Qt::NoPen : QPen(line, lineWidth));
    painter.setBrush(ground);
    painter.drawRoundedRect(area.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void paintRow(QPainter& painter, const QRectF& area, const Theme& theme, bool isChosen,
              bool hasFocus)
{
    const bool isFramed = hasFocus || (isChosen && theme.outlinesControls);
    paintBox(painter, area.adjusted(1, 1, -1, -1),
             isChosen ? theme.tint(Ink::Focus) : Qt::transparent,
             isFramed ? theme.ink(Ink::Focus) : Qt::transparent, controlRadius, hasFocus ? 1.5 : 1);
}

} // namespace crosshatch::internal
