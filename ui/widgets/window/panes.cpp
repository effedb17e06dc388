#include "ui/widgets/window/panes.h"

#include <QVBoxLayout>

namespace crosshatch::internal {
namespace {

const Setting<QByteArray> columnsSetting{"window/columns"};
const Setting<QByteArray> cardsSetting{"window/sideColumn"};
constexpr Setting<bool> listSetting{"view/list", true};

/// Below this width the list makes way for the board, until the user asks for it.
constexpr int widthForList = 940;

} // namespace

Panes::Panes(const Parts& parts, QAction* showList, Settings& settings)
    : QSplitter(Qt::Vertical)
    , m_settings(settings)
    , m_showList(showList)
    , m_list(new Card(parts.list))
    , m_cards(parts.cards)
{
    auto* side = new QVBoxLayout(m_side);
    side->setContentsMargins({});
    side->setSpacing(cardGap);
    side->addWidget(parts.notices);
    side->addWidget(parts.cards, 1);
    m_side->setMinimumWidth(220);

    for (QWidget* column : std::initializer_list<QWidget*>{m_list, parts.board, m_side})
        m_columns->addWidget(column);
    m_columns->setStretchFactor(1, 1);
    addWidget(m_columns);
    setStretchFactor(0, 1);
    setChildrenCollapsible(false);
    setHandleWidth(cardGap);

    showList->setCheckable(true);
    showList->setChecked(settings.get(listSetting));
    showOrHideList();
    connect(showList, &QAction::toggled, this, &Panes::showOrHideList);
    connect(showList, &QAction::triggered, this,
            [this](bool on) { m_settings.set(listSetting, on); });

    if (!m_cards->restoreState(settings.get(cardsSetting)))
        m_cards->setSizes({560, 440});
    // Only what the user drags is stored, never what a small window forces.
    for (const auto& [splitter, setting] :
         {std::pair{m_columns, columnsSetting}, {m_cards, cardsSetting}})
        connect(splitter, &QSplitter::splitterMoved, this, [this, moved = splitter, key = setting] {
            if (!m_isTall && !m_isPresenting)
                m_settings.set(key, moved->saveState());
        });
}

void Panes::setPresenting(bool presents)
{
    m_isPresenting = presents;
    showOrHideList();
    // The window is about to change its size, and the columns are set again then.
    m_hasRestored = false;
    restoreColumns();
}

void Panes::showOrHideList()
{
    m_list->setWanted(m_showList->isChecked() && !m_isPresenting);
}

void Panes::resizeEvent(QResizeEvent* event)
{
    if (!std::exchange(m_hasRestored, !m_isPresenting))
        restoreColumns();
    if (const bool isNarrow = width() < widthForList;
        std::exchange(m_isNarrow, isNarrow) != isNarrow)
        m_showList->setChecked(!isNarrow && m_settings.get(listSetting));
    setTall(height() > width());
    QSplitter::resizeEvent(event);
}

void Panes::setTall(bool isTall)
{
    if (std::exchange(m_isTall, isTall) == isTall)
        return;
    m_cards->setOrientation(isTall ? Qt::Horizontal : Qt::Vertical);
    if (isTall) {
        addWidget(m_side);
        setSizes({height() * 2 / 3, height() / 3});
        m_cards->setSizes({width() * 3 / 5, width() * 2 / 5});
    } else {
        m_columns->addWidget(m_side);
        restoreColumns();
    }
}

void Panes::restoreColumns()
{
    if (const int board = std::min(height(), width() * 3 / 5); m_isPresenting)
        m_columns->setSizes({0, board, width() - board - cardGap});
    else if (!m_columns->restoreState(m_settings.get(columnsSetting)))
        m_columns->setSizes({width() / 4, width() * 15 / 32 - 2 * cardGap, width() * 9 / 32});
    // A stored layout may have the list dragged shut, which only the View menu does now.
    m_columns->setCollapsible(0, false);
    m_columns->setChildrenCollapsible(false);
    m_columns->setHandleWidth(cardGap);
}

} // namespace crosshatch::internal
