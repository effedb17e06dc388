#include "ui/widgets/common/slim_scroll_bar.h"

#include "ui/paint/theme.h"

#include <QPainter>
#include <QStyleOptionSlider>

namespace crosshatch::internal {

SlimScrollBar::SlimScrollBar(QWidget* parent)
    : QScrollBar(Qt::Vertical, parent)
{
    setAttribute(Qt::WA_Hover);
}

QSize SlimScrollBar::sizeHint() const
{
    return {12, QScrollBar::sizeHint().height()};
}

void SlimScrollBar::paintEvent(QPaintEvent* /*event*/)
{
    QStyleOptionSlider option;
    initStyleOption(&option);
    const QRect handle =
        style()->subControlRect(QStyle::CC_ScrollBar, &option, QStyle::SC_ScrollBarSlider, this);
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(blend(theme.paper, theme.quiet, underMouse() || isSliderDown() ? 1 : 0.55));
    painter.drawRoundedRect(QRectF(width() / 2.0 - 3, handle.top(), 6, handle.height()), 3, 3);
}

} // namespace crosshatch::internal
