#include "ui/widgets/common/card.h"

#include "ui/paint/theme.h"
#include "ui/widgets/common/slim_scroll_bar.h"

#include <QAction>
#include <QEvent>
#include <QPainter>
#include <QScrollArea>
#include <QVBoxLayout>

namespace crosshatch::internal {

Card::Card(QWidget* content, QWidget* parent)
    : QWidget(parent)
    , m_content(content)
{
    setBackgroundRole(QPalette::Base);
    refresh();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(content);
    content->installEventFilter(this);
}

void Card::setWanted(bool isWanted)
{
    m_isWanted = isWanted;
    refresh();
}

void Card::refresh()
{
    if (!m_isWanted
        || (m_content->isHidden() && m_content->testAttribute(Qt::WA_WState_ExplicitShowHide)))
        hide();
    else if (isHidden() && parentWidget() != nullptr)
        show();
}

void Card::paintEvent(QPaintEvent* /*event*/)
{
    paintCardFrame(*this);
}

bool Card::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::HideToParent || event->type() == QEvent::ShowToParent)
        refresh();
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

QCheckBox* checkBoxOf(QAction* action, const QString& text)
{
    auto* box = new QCheckBox(text);
    box->setFocusPolicy(Qt::TabFocus);
    box->setChecked(action->isChecked());
    QObject::connect(box, &QCheckBox::toggled, action, &QAction::setChecked);
    QObject::connect(action, &QAction::toggled, box, &QCheckBox::setChecked);
    return box;
}

QPushButton* wideButton(const char* name, const QString& text, QAction* action)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setMinimumHeight(button->fontMetrics().height() + 14);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

namespace {

class ScrollingPage : public QScrollArea {
public:
    explicit ScrollingPage(PageMaker makePage)
        : m_makePage(std::move(makePage))
    {
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setBackgroundRole(QPalette::Base);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setVerticalScrollBar(new SlimScrollBar);
        setWidgetResizable(true);
    }

    void setVisible(bool visible) override
    {
        if (visible && widget() == nullptr) {
            setWidget(m_makePage());
            widget()->setAutoFillBackground(false);
        }
        QScrollArea::setVisible(visible);
    }

private:
    PageMaker m_makePage;
};

} // namespace

QWidget* scrolling(QWidget* page)
{
    auto* area = new ScrollingPage([page] { return page; });
    page->setParent(area->viewport());
    return area;
}

QWidget* scrolling(PageMaker makePage)
{
    return new ScrollingPage(std::move(makePage));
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
