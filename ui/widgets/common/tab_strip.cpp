#include "ui/widgets/common/tab_strip.h"

#include "ui/widgets/common/controls.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace crosshatch::internal {

namespace {

class StripTab : public QToolButton {
public:
    QSize sizeHint() const override
    {
        return fontMetrics().size(0, text()) + QSize(5 * textPadding, 12);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const Theme theme = Theme::of(palette());
        if (isChecked())
            paintBox(painter, rect(), theme.paper,
                     theme.outlinesControls ? theme.ink(Ink::Focus) : theme.cellLine);
        if (hasFocus())
            paintBox(painter, rect(), Qt::transparent, theme.ink(Ink::Focus), controlRadius, 2);
        QFont face = font();
        face.setBold(isChecked());
        painter.setFont(face);
        painter.setPen(palette().color(isChecked() || !isEnabled() ? QPalette::Text
                                                                   : QPalette::PlaceholderText));
        painter.drawText(rect(), Qt::AlignCenter, text());
    }
};

} // namespace

TabStrip::TabStrip(QWidget* parent)
    : QWidget(parent)
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(3, 3, 3, 3);
    layout->setSpacing(0);
}

QWidget* TabStrip::addTab(QAction* action)
{
    m_group->addAction(action)->setCheckable(true);
    QToolButton* tab = buttonOf(action, Emphasis::Flat, new StripTab);
    layout()->addWidget(tab);
    return tab;
}

void TabStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintBox(painter, rect(), Theme::of(palette()).shade(1), Qt::transparent, controlRadius + 3);
}

} // namespace crosshatch::internal
