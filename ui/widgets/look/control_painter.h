#pragma once

#include "ui/widgets/look/look.h"

#include <QStyleOption>

namespace crosshatch::internal {

/// Draws the parts of one control in the theme's colours, for the Style.
class ControlPainter {
public:
    ControlPainter(QPainter& painter, const QStyleOption& option);

    void button(Emphasis emphasis);
    /// The icon and the text in the middle of a button. Text that does not fit is cut short.
    void buttonLabel(Emphasis emphasis, const QIcon& icon, const QString& text, bool startsAtEdge);
    void field();
    void checkBox();
    void radioButton();
    void focusRing();
    /// A "v" that points the given way.
    void chevron(const QRect& area, Qt::ArrowType direction);
    void scrollHandle(const QRect& handle);
    /// A thin track that is filled from its start to `filledTo` pixels.
    void track(const QRect& area, int filledTo);

    /// One cell's share of its row's ground.
    void viewItem(QStyleOptionViewItem::ViewItemPosition position);
    /// The ground of a menu bar, or of a table's headings.
    void strip();
    void menuBarItem(const QString& text);
    void header(const QStyleOptionHeader& section);
    void rule(int y);
    void frame(const QColor& colour);

    const Theme& theme() const { return m_theme; }

private:
    bool has(QStyle::StateFlag flag) const { return m_option.state.testFlag(flag); }
    /// A focus that came by a click needs no ring.
    bool showsFocus() const;
    bool isHovered() const { return has(QStyle::State_MouseOver) && has(QStyle::State_Enabled); }
    QColor textColour() const;
    QColor accent() const;
    QColor edge() const;
    void stroke(const QPolygonF& points, const QColor& colour);

    QPainter& m_painter;
    const QStyleOption& m_option;
    const Theme m_theme;
};

} // namespace crosshatch::internal
