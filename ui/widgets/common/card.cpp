#include "ui/widgets/common/card.h"

#include "ui/paint/theme.h"

#include <QEvent>
#include <QPainter>
#include <QVBoxLayout>

namespace crosshatch::internal {

Card::Card(QWidget* content, QWidget* parent)
    : QWidget(parent)
{
    setBackgroundRole(QPalette::Base);
    if (content->isHidden() && content->testAttribute(Qt::WA_WState_ExplicitShowHide))
        hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(content);
    content->installEventFilter(this);
}

void Card::paintEvent(QPaintEvent* /*event*/)
{
    paintCardFrame(*this);
}

bool Card::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::HideToParent)
        hide();
    else if (event->type() == QEvent::ShowToParent && isHidden() && parentWidget() != nullptr)
        show();
    return QWidget::eventFilter(watched, event);
}

void paintCardFrame(QWidget& widget)
{
    QPainter painter(&widget);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Theme::of(widget.palette()).cellLine);
    painter.setBrush(widget.palette().base());
    painter.drawRoundedRect(QRectF(widget.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

QToolButton* buttonOf(QAction* action, QToolButton* button)
{
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

void makeHeading(QWidget* widget, double scale)
{
    QFont font = widget->font();
    font.setBold(true);
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * scale);
    widget->setFont(font);
}

} // namespace crosshatch::internal
