#include "ui/widgets/common/tab_strip.h"

#include "ui/widgets/common/card.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace crosshatch::internal {

namespace {

class StripTab : public QToolButton {
public:
    QSize sizeHint() const override { return fontMetrics().size(0, text()) + QSize(40, 10); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(palette().text(), 2) : QPen(Qt::NoPen));
        if (isChecked())
            painter.setBrush(palette().brush(QPalette::Active, QPalette::Highlight));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 5, 5);

        QFont face = font();
        face.setBold(isChecked());
        painter.setFont(face);
        painter.setPen(isChecked() ? palette().color(QPalette::Active, QPalette::HighlightedText)
                                   : palette().color(QPalette::Text));
        painter.drawText(rect(), Qt::AlignCenter, text());
    }
};

} // namespace

TabStrip::TabStrip(QWidget* parent)
    : QWidget(parent)
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(2, 2, 2, 2);
    layout->setSpacing(0);
}

QWidget* TabStrip::addTab(QAction* action)
{
    m_group->addAction(action)->setCheckable(true);
    QToolButton* tab = buttonOf(action, new StripTab);
    tab->setObjectName(action->objectName());
    layout()->addWidget(tab);
    return tab;
}

void TabStrip::paintEvent(QPaintEvent* /*event*/)
{
    paintCardFrame(*this);
}

} // namespace crosshatch::internal
