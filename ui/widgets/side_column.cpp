#include "ui/widgets/side_column.h"

#include "ui/widgets/board/board_view.h"
#include "ui/widgets/card.h"
#include "ui/widgets/mend/mend_panel.h"
#include "ui/widgets/menus.h"

namespace crosshatch::internal {

SideColumn::SideColumn(const Pages& pages, BoardView& board, const Attempt& attempt, Mender& mender,
                       const Playback& playback)
    : QSplitter(Qt::Vertical)
    , m_pages(pages)
    , m_board(board)
    , m_attempt(attempt)
    , m_mender(mender)
    , m_playback(playback)
    , m_mendPanel(new MendPanel(mender, board))
{
    setChildrenCollapsible(false);
    setHandleWidth(cardGap);
    setMinimumWidth(220);
    for (QWidget* page : {pages.entry, pages.attempt, pages.explanation})
        m_upper->addWidget(page);
    m_lower->addWidget(pages.steps);
    m_lower->addWidget(m_mendPanel);
    addWidget(new Card(m_upper));
    addWidget(new Card(m_lower));
    // The words keep their room, and the list takes whatever is left.
    setStretchFactor(1, 1);
    connect(&playback, &Playback::stateChanged, this, &SideColumn::refresh);
    connect(&mender, &Mender::changed, this, &SideColumn::refresh);
    refresh();
}

QAction* SideColumn::addMendRequest(QMenu* menu)
{
    QAction* request = addMenuAction(menu, "mend", tr("Mend the Entr&y"), {Qt::Key_F8});
    connect(request, &QAction::triggered, this, [this] {
        m_mendPanelAwaitsFocus = true;
        m_mender.request();
    });
    request->setEnabled(m_mender.hasWork());
    connect(&m_mender, &Mender::changed, request,
            [this, request] { request->setEnabled(m_mender.hasWork()); });
    return request;
}

void SideColumn::refresh()
{
    const Playback::Stage stage = m_playback.stage();
    if (m_mender.isInView()) {
        turnTo(m_upper, stage == Playback::Stage::End ? m_pages.explanation : nullptr);
        turnTo(m_lower, m_mendPanel);
        m_mendPanel->setShowsDigitPad(stage == Playback::Stage::Idle);
        if (std::exchange(m_mendPanelAwaitsFocus, false))
            m_mendPanel->focusRepairs();
    } else if (stage != Playback::Stage::Idle) {
        turnTo(m_upper, m_pages.explanation);
        turnTo(m_lower, isShowingHint() ? nullptr : m_pages.steps);
        makeRoomForLongSteps();
    } else {
        // To someone who is solving, the steps would give everything away.
        turnTo(m_upper, m_attempt.isActive() ? m_pages.attempt : m_pages.entry);
        turnTo(m_lower, m_attempt.isActive() ? nullptr : m_pages.steps);
    }
}

/// The list would give away the steps after it.
bool SideColumn::isShowingHint() const
{
    return m_attempt.isActive() && m_playback.stage() == Playback::Stage::Step
           && m_playback.storyboard()->isPath() && m_playback.scene()->stepIndex == 0
           && !m_playback.isPlaying();
}

/// Only once, so that the list does not jump from step to step, and the user has the last word.
void SideColumn::makeRoomForLongSteps()
{
    const Scene* scene = m_playback.scene();
    if (scene == nullptr || scene->step == nullptr || scene->step->links.empty()
        || m_lower->isHidden() || std::exchange(m_hasMadeRoom, true))
        return;
    const int upper = std::max(sizes().constFirst(), height() * 2 / 3);
    setSizes({upper, height() - upper});
}

void SideColumn::turnTo(QStackedWidget* card, QWidget* page)
{
    // Qt would hand the keyboard from a widget that goes to whichever happens to be next.
    if (card->currentWidget() != page && card->isAncestorOf(window()->focusWidget()))
        m_board.setFocus();
    card->setHidden(page == nullptr);
    if (page == nullptr)
        return;
    card->setCurrentWidget(page);
    // A stack would otherwise keep room for its tallest page.
    for (int index = 0; index < card->count(); ++index)
        card->widget(index)->setSizePolicy(QSizePolicy::Preferred, card->widget(index) == page
                                                                       ? QSizePolicy::Preferred
                                                                       : QSizePolicy::Ignored);
}

} // namespace crosshatch::internal
