#include "ui/widgets/window/top_bar.h"

#include "ui/paint/icons.h"
#include "ui/widgets/common/card.h"
#include "ui/widgets/window/mode_tabs.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QStyle>

namespace crosshatch::internal {
namespace {

QToolButton* flatButton(QAction* action, const char* icon)
{
    action->setIcon(symbolIcon(icon));
    action->setIconVisibleInMenu(false);
    QToolButton* button = buttonOf(action);
    button->setObjectName(action->objectName());
    button->setAutoRaise(true);
    button->setIconSize({18, 18});
    return button;
}

void fillRow(QWidget* row, std::initializer_list<QWidget*> widgets)
{
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
}

} // namespace

TopBar::TopBar(Workbench& bench, const Actions& actions, QWidget* parent)
    : QWidget(parent)
    , m_document(bench.document())
    , m_fileButtons{flatButton(actions.open, "open"), flatButton(actions.save, "save")}
    , m_tabs(new ModeTabs(bench, actions, this))
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    fillRow(m_files, {m_fileButtons.front(), m_fileButtons.back()});
    m_number->setObjectName("puzzleNumber");
    m_title->setObjectName("puzzleTitle");
    m_title->setTextFormat(Qt::PlainText);
    m_title->setAlignment(Qt::AlignTrailing | Qt::AlignVCenter);
    makeHeading(m_title, 1);
    m_pager->setLayoutDirection(Qt::LeftToRight);
    fillRow(m_pager, {flatButton(actions.previousPuzzle, "previous"), m_number,
                      flatButton(actions.nextPuzzle, "next")});

    for (auto signal : {&Document::currentPuzzleChanged, &Document::rearranged, &Document::extended,
                        &Document::fileChanged, &Document::retitled})
        connect(&m_document, signal, this, &TopBar::refreshNumber);
    connect(&m_document, &Document::puzzleEdited, this, &TopBar::refreshNumber);
    refreshNumber();
}

void TopBar::centreTabsOn(int x)
{
    if (std::exchange(m_centre, x) != x)
        arrange();
}

QSize TopBar::sizeHint() const
{
    return m_tabs->sizeHint();
}

bool TopBar::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        arrange();
    return QWidget::event(event);
}

void TopBar::refreshNumber()
{
    const int count = m_document.collection().puzzleCount();
    m_pager->setVisible(count > 1 || !m_document.file().path.isEmpty());
    m_number->setText(tr("Puzzle %L1 of %L2").arg(m_document.currentIndex() + 1).arg(count));
    arrange();
}

void TopBar::arrange()
{
    const int tabsWidth = m_tabs->sizeHint().width();
    const int pagerWidth = m_pager->isHidden() ? 0 : m_pager->sizeHint().width();
    // In a narrow window, Open and Save keep only their icons.
    int wordsWidth = 0;
    for (const QToolButton* button : std::as_const(m_fileButtons))
        wordsWidth += fontMetrics().horizontalAdvance(button->text()) + 40;
    const bool hasRoom = wordsWidth + tabsWidth + pagerWidth + 2 * cardGap <= width();
    for (QToolButton* button : std::as_const(m_fileButtons))
        button->setToolButtonStyle(hasRoom ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);

    const auto place = [this](QWidget* widget, int start, int length) {
        widget->setGeometry(
            QStyle::visualRect(layoutDirection(), rect(), {start, 0, length, height()}));
    };
    const int filesWidth = m_files->sizeHint().width();
    const int centre = isRightToLeft() ? width() - m_centre : m_centre;
    const int latest = width() - pagerWidth - cardGap - tabsWidth;
    place(m_files, 0, filesWidth);
    const int tabsStart = std::max(filesWidth + cardGap, std::min(centre - tabsWidth / 2, latest));
    place(m_tabs, tabsStart, tabsWidth);
    place(m_pager, width() - pagerWidth, pagerWidth);

    const QString title = m_document.title();
    const int titleRoom = std::max(0, latest - tabsStart - cardGap);
    m_title->setVisible(!title.isEmpty());
    if (title.isEmpty())
        return;
    m_title->setText(m_title->fontMetrics().elidedText(title, Qt::ElideRight, titleRoom));
    m_title->setToolTip("<p>" + title.toHtmlEscaped() + "</p>");
    place(m_title, tabsStart + tabsWidth + cardGap, titleRoom);
}

} // namespace crosshatch::internal
