#include "ui/widgets/window/top_bar.h"

#include "ui/paint/icons.h"
#include "ui/widgets/window/mode_tabs.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QStyle>

namespace crosshatch::internal {

TopBar::TopBar(Workbench& bench, const Actions& actions, QWidget* parent)
    : QWidget(parent)
    , m_document(bench.document())
    , m_showList(actions.showList)
{
    setSizePolicy(QSizePolicy::MinimumExpanding, QSizePolicy::Fixed);
    m_title->setParent(this);
    m_title->setAlignment(Qt::AlignTrailing | Qt::AlignVCenter);
    m_number->setObjectName("puzzleNumber");
    m_pager->setLayoutDirection(Qt::LeftToRight);
    m_pager->setLayout(rowOf({addButton(actions.previousPuzzle, "previous"), m_number,
                              addButton(actions.nextPuzzle, "next")}));

    QToolButton* add = addButton(actions.addPuzzle, "add");
    QToolButton* open = addButton(actions.open, "open");
    QToolButton* save = addButton(actions.save, "save");
    QToolButton* undo = addButton(actions.undo, "undo");
    QToolButton* find = addButton(actions.findCommand, "find");
    m_buttons = {find, save, open, undo, add};
    m_start->setLayout(rowOf({add, open, save}));
    // They join the bar from left to right, which is the order for Tab.
    m_tabs = new ModeTabs(bench, actions, this);
    m_end->setLayout(rowOf({m_pager, undo, find}));
    for (QWidget* group : {m_start, m_pager, m_end})
        group->layout()->setSpacing(0);

    for (auto signal : {&Document::currentPuzzleChanged, &Document::rearranged, &Document::extended,
                        &Document::retitled})
        connect(&m_document, signal, this, &TopBar::refresh);
    connect(&m_document, &Document::puzzleEdited, this, &TopBar::refresh);
    connect(m_showList, &QAction::toggled, this, &TopBar::refresh);
    refresh();
}

void TopBar::centreTabsOn(int x)
{
    if (std::exchange(m_centre, x) != x)
        arrange();
}

QSize TopBar::sizeHint() const
{
    return m_tabs->sizeHint()
           + QSize(static_cast<int>(m_buttons.size()) * controlHeight(fontMetrics()) + 2 * cardGap,
                   0);
}

bool TopBar::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        shorten();
        arrange();
    }
    return QWidget::event(event);
}

QToolButton* TopBar::addButton(QAction* action, const char* icon)
{
    action->setIcon(symbolIcon(icon));
    action->setIconVisibleInMenu(false);
    nameKeyInToolTip(action);
    return buttonOf(action, Emphasis::Flat);
}

void TopBar::refresh()
{
    const int count = m_document.collection().puzzleCount();

    //: The puzzle's number, and how many there are
    m_number->setText(tr("%L1 of %L2").arg(m_document.currentIndex() + 1).arg(count));
    const QString title = m_document.title();
    m_title->setText(title);
    m_title->setToolTip(title.isEmpty() ? title : "<p>" + title.toHtmlEscaped() + "</p>");
    shorten();
}

void TopBar::shorten()
{
    const bool hasRoomForPager = width() >= sizeHint().width() + m_pager->sizeHint().width();
    m_pager->setVisible(m_document.collection().puzzleCount() > 1 && !m_showList->isChecked()
                        && hasRoomForPager);
    const int iconOnly = controlHeight(fontMetrics());
    const auto wordsOf = [this](const QToolButton* button) {
        return fontMetrics().horizontalAdvance(button->text()) + 2 * textPadding;
    };
    int spare = width() - m_tabs->sizeHint().width() - 2 * cardGap
                - (m_pager->isHidden() ? 0 : m_pager->sizeHint().width());
    for (const QToolButton* button : std::as_const(m_buttons))
        spare -= iconOnly + wordsOf(button);
    for (QToolButton* button : std::as_const(m_buttons)) {
        const bool keepsWords = spare >= 0;
        spare += keepsWords ? 0 : wordsOf(button);
        if (const auto look = keepsWords ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly;
            button->toolButtonStyle() != look)
            button->setToolButtonStyle(look);
    }
}

void TopBar::arrange()
{
    const auto place = [this](QWidget* widget, int start, int length) {
        widget->setGeometry(
            QStyle::visualRect(layoutDirection(), rect(), {start, 0, length, height()}));
    };
    const int startWidth = m_start->sizeHint().width();
    const int tabsWidth = m_tabs->sizeHint().width();
    const int endStart = width() - m_end->sizeHint().width();
    const int centre = isRightToLeft() ? width() - m_centre : m_centre;
    const int tabsStart = std::max(
        startWidth + cardGap, std::min(centre - tabsWidth / 2, endStart - cardGap - tabsWidth));
    const int titleStart = tabsStart + tabsWidth + cardGap;
    place(m_start, 0, startWidth);
    place(m_tabs, tabsStart, tabsWidth);
    place(m_title, titleStart, std::max(0, endStart - cardGap - titleStart));
    place(m_end, endStart, width() - endStart);
}

} // namespace crosshatch::internal
