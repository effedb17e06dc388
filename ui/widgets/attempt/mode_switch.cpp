#include "ui/widgets/attempt/mode_switch.h"

#include "ui/widgets/common/card.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace crosshatch::internal {
namespace {

class ModeSegment : public QToolButton {
public:
    QSize sizeHint() const override { return fontMetrics().size(0, text()) + QSize(40, 8); }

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

ModeSwitch::ModeSwitch(const QList<QAction*>& modes, QWidget* parent)
    : QWidget(parent)
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(2, 2, 2, 2);
    layout->setSpacing(0);
    for (QAction* mode : modes)
        layout->addWidget(buttonOf(mode, new ModeSegment));
}

void ModeSwitch::paintEvent(QPaintEvent* /*event*/)
{
    paintCardFrame(*this);
}

} // namespace crosshatch::internal
