#include "ui/widgets/common/card.h"

#include <QEvent>
#include <QPainter>
#include <QScrollArea>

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
    QPainter painter(this);
    const Theme theme = Theme::of(palette());
    paintBox(painter, rect(), theme.paper, blend(theme.cellLine, theme.window, 0.3), cardRadius);
}

bool Card::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::HideToParent || event->type() == QEvent::ShowToParent)
        refresh();
    return QWidget::eventFilter(watched, event);
}

QVBoxLayout* columnIn(QWidget* page)
{
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(cardPadding, cardPadding, cardPadding, cardPadding);
    return column;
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
        // The bar stands in for the page's margin, so that nothing moves when its handle appears.
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
        setViewportMargins(isRightToLeft() ? 0 : cardPadding, 0, isRightToLeft() ? cardPadding : 0,
                           0);
        setWidgetResizable(true);
    }

    void setVisible(bool visible) override
    {
        if (visible && widget() == nullptr) {
            setWidget(m_makePage());
            widget()->setAutoFillBackground(false);
            widget()->layout()->setContentsMargins(0, cardPadding, 0, cardPadding);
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

} // namespace crosshatch::internal
