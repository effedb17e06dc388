#include "ui/widgets/look/control_painter.h"

#include <QPainter>

namespace crosshatch::internal {
namespace {

constexpr int trackThickness = 6;

QRectF squareIn(const QRectF& area, double side)
{
    return {area.center() - QPointF(side, side) / 2, QSizeF(side, side)};
}

} // namespace

ControlPainter::ControlPainter(QPainter& painter, const QStyleOption& option)
    : m_painter(painter)
    , m_option(option)
    , m_theme(Theme::of(option.palette))
{
}

void ControlPainter::button(Emphasis emphasis)
{
    const int pressure = has(QStyle::State_Sunken) ? 2 : isHovered() ? 1 : 0;
    const bool hasGround = emphasis == Emphasis::Plain || emphasis == Emphasis::Primary;
    QColor ground = m_theme.shade((hasGround ? 1 : 0) + pressure);
    QColor line = hasGround && m_theme.outlinesControls ? edge() : Qt::transparent;
    const bool isAccented = emphasis == Emphasis::Primary && has(QStyle::State_Enabled);
    if (isAccented) {
        ground = line = blend(accent(), m_theme.ink(Ink::Plain), 0.15 * pressure);
    } else if (has(QStyle::State_On) && emphasis != Emphasis::Flat) {
        ground = m_theme.tint(Ink::Focus);
        line = accent();
    }
    // A primary button with only an icon, as Play has, is round.
    const bool isRound =
        emphasis == Emphasis::Primary && m_option.rect.width() == m_option.rect.height();
    const double radius = isRound ? m_option.rect.width() / 2.0 : controlRadius;
    paintBox(m_painter, m_option.rect, ground, line, radius);
    if (showsFocus() && isAccented)
        paintBox(m_painter, m_option.rect.adjusted(2, 2, -2, -2), Qt::transparent, m_theme.paper,
                 radius - 2, 1.5);
    else if (showsFocus())
        focusRing();
}

void ControlPainter::buttonLabel(Emphasis emphasis, const QIcon& icon, const QString& text,
                                 bool startsAtEdge)
{
    const bool isEnabled = has(QStyle::State_Enabled);
    QColor colour = textColour();
    if (isEnabled && emphasis != Emphasis::Plain && emphasis != Emphasis::Flat)
        colour = emphasis == Emphasis::Primary ? m_theme.paper
                 : emphasis == Emphasis::Quiet ? accent()
                                               : m_theme.dimmedNote();

    const QFontMetrics& font = m_option.fontMetrics;
    const QRect room = m_option.rect;
    const int iconRoom = icon.isNull() ? 0 : iconSide + (text.isEmpty() ? 0 : controlGap);
    const int indent = startsAtEdge ? textPadding : 2;
    const QString shown = font.elidedText(
        text, Qt::ElideRight, room.width() - iconRoom - 2 * indent, Qt::TextShowMnemonic);
    const int textWidth = shown.isEmpty() ? 0 : font.size(Qt::TextShowMnemonic, shown).width();
    const int left = room.x() + (startsAtEdge ? indent : (room.width() - iconRoom - textWidth) / 2);
    const auto placed = [&](int x, int width) {
        return QStyle::visualRect(m_option.direction, room, {x, room.y(), width, room.height()});
    };
    icon.paint(&m_painter, squareIn(placed(left, iconSide), iconSide).toRect(), Qt::AlignCenter,
               !isEnabled                      ? QIcon::Disabled
               : emphasis == Emphasis::Primary ? QIcon::Selected
                                               : QIcon::Normal);
    m_painter.setPen(colour);
    m_painter.drawText(placed(left + iconRoom, textWidth),
                       Qt::AlignCenter | Qt::TextShowMnemonic | Qt::TextDontClip, shown);
}

void ControlPainter::field()
{
    const bool hasFocus = has(QStyle::State_HasFocus);
    paintBox(m_painter, m_option.rect, m_theme.paper, hasFocus ? accent() : edge(), controlRadius,
             hasFocus ? 2 : 1);
}

void ControlPainter::checkBox()
{
    const bool isOn = has(QStyle::State_On);
    const QRectF box = squareIn(m_option.rect, std::min(16, m_option.rect.height()));
    paintBox(m_painter, box, isOn ? accent() : m_theme.paper, isOn ? accent() : edge(), 4, 1.5);
    if (isOn)
        stroke(QPolygonF({{-4, 0}, {-1, 3}, {4, -3}}).translated(box.center()), m_theme.paper);
}

void ControlPainter::radioButton()
{
    const bool isOn = has(QStyle::State_On);
    paintBox(m_painter, squareIn(m_option.rect, 16), m_theme.paper, isOn ? accent() : edge(), 8,
             isOn ? 5 : 1.5);
}

void ControlPainter::focusRing()
{
    if (has(QStyle::State_KeyboardFocusChange))
        paintBox(m_painter, m_option.rect, Qt::transparent, accent(), controlRadius, 2);
}

void ControlPainter::chevron(const QRect& area, Qt::ArrowType direction)
{
    QTransform turn =
        QTransform::fromTranslate(QRectF(area).center().x(), QRectF(area).center().y());
    turn.rotate(direction == Qt::UpArrow      ? 180
                : direction == Qt::LeftArrow  ? 90
                : direction == Qt::RightArrow ? -90
                                              : 0);
    stroke(turn.map(QPolygonF({{-3.5, -1.75}, {0, 1.75}, {3.5, -1.75}})), textColour());
}

void ControlPainter::scrollHandle(const QRect& handle)
{
    constexpr int inset = (cardPadding - trackThickness) / 2;
    const bool isInUse = isHovered() || has(QStyle::State_Sunken) || m_theme.outlinesControls;
    paintBox(m_painter, handle.adjusted(inset, inset, -inset, -inset),
             isInUse ? m_theme.quiet : m_theme.dimmedNote(), Qt::transparent, trackThickness / 2.0);
}

void ControlPainter::track(const QRect& area, int filledTo)
{
    QRectF bar(area.x(), QRectF(area).center().y() - trackThickness / 2.0, area.width(),
               trackThickness);
    paintBox(m_painter, bar, m_theme.shade(3), Qt::transparent, trackThickness / 2.0);
    bar.setWidth(filledTo);
    if (m_option.direction == Qt::RightToLeft)
        bar.moveRight(area.x() + area.width());
    paintBox(m_painter, bar, accent(), Qt::transparent, trackThickness / 2.0);
}

void ControlPainter::viewItem(QStyleOptionViewItem::ViewItemPosition position)
{
    using Item = QStyleOptionViewItem;
    // Where the row goes on in another cell, its rounded end falls outside this one.
    constexpr int beyond = 2 * controlRadius;
    const int before = position == Item::Middle || position == Item::End ? beyond : 0;
    const int after = position == Item::Middle || position == Item::Beginning ? beyond : 0;
    m_painter.save();
    m_painter.setClipRect(m_option.rect, Qt::IntersectClip);
    paintRow(m_painter,
             QStyle::visualRect(m_option.direction, m_option.rect,
                                m_option.rect.adjusted(-before, 0, after, 0)),
             m_theme, has(QStyle::State_Selected), false);
    m_painter.restore();
}

void ControlPainter::strip()
{
    m_painter.fillRect(m_option.rect, m_theme.paper);
    rule(m_option.rect.bottom());
}

void ControlPainter::menuBarItem(const QString& text)
{
    strip();
    const bool isChosen = has(QStyle::State_Selected);
    paintRow(m_painter, m_option.rect.adjusted(0, 1, 0, -2), m_theme, isChosen, isChosen);
    m_painter.setPen(textColour());
    // The letters are underlined only while the keyboard works the bar.
    m_painter.drawText(
        m_option.rect,
        Qt::AlignCenter
            | (has(QStyle::State_HasFocus) ? Qt::TextShowMnemonic : Qt::TextHideMnemonic),
        text);
}

void ControlPainter::header(const QStyleOptionHeader& section)
{
    strip();
    QRect words;
    m_painter.setPen(m_theme.quiet);
    m_painter.drawText(m_option.rect.adjusted(textPadding, 0, -textPadding, 0),
                       Qt::AlignLeading | Qt::AlignVCenter | Qt::TextDontClip, section.text,
                       &words);
    const int beside =
        (words.width() / 2 + textPadding) * (m_option.direction == Qt::RightToLeft ? -1 : 1);
    // Qt calls a rising order SortDown.
    if (section.sortIndicator != QStyleOptionHeader::None)
        chevron(words.translated(beside, 0), section.sortIndicator == QStyleOptionHeader::SortDown
                                                 ? Qt::UpArrow
                                                 : Qt::DownArrow);
}

void ControlPainter::rule(int y)
{
    m_painter.fillRect(m_option.rect.x(), y, m_option.rect.width(), 1, m_theme.cellLine);
}

void ControlPainter::frame(const QColor& colour)
{
    paintBox(m_painter, m_option.rect, Qt::transparent, colour, 0);
}

bool ControlPainter::showsFocus() const
{
    return has(QStyle::State_HasFocus) && has(QStyle::State_KeyboardFocusChange);
}

QColor ControlPainter::textColour() const
{
    return m_option.palette.color(
        has(QStyle::State_Enabled) ? QPalette::Active : QPalette::Disabled, QPalette::ButtonText);
}

QColor ControlPainter::accent() const
{
    return has(QStyle::State_Enabled) ? m_theme.ink(Ink::Focus) : textColour();
}

QColor ControlPainter::edge() const
{
    return has(QStyle::State_Enabled) ? m_theme.edge() : m_theme.cellLine;
}

void ControlPainter::stroke(const QPolygonF& points, const QColor& colour)
{
    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(QPen(colour, 1.75, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_painter.drawPolyline(points);
    m_painter.restore();
}

} // namespace crosshatch::internal
