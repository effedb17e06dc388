#include "ui/widgets/window/side_column.h"

#include "ui/widgets/board/board_view.h"
#include "ui/widgets/common/card.h"
#include "ui/widgets/common/menus.h"
#include "ui/widgets/mend/mend_panel.h"

#include <QVBoxLayout>

namespace crosshatch::internal {
namespace {

/// Unlike a QStackedWidget, it neither measures nor keeps room for the pages that are not shown.
QWidget* holderOf(std::initializer_list<QWidget*> pages)
{
    auto* holder = new QWidget;
    auto* layout = new QVBoxLayout(holder);
    layout->setContentsMargins({});
    for (QWidget* page : pages) {
        page->hide();
        layout->addWidget(page);
    }
    return holder;
}

} // namespace

SideColumn::SideColumn(const Pages& pages, BoardView& board, const Attempt& attempt,
                       const Hint& hint, Mender& mender, const Playback& playback)
    : QSplitter(Qt::Vertical)
    , m_pages(pages)
    , m_board(board)
    , m_attempt(attempt)
    , m_hint(hint)
    , m_mender(mender)
    , m_playback(playback)
    , m_mendPanel(new MendPanel(mender, board))
    , m_upper(holderOf({pages.entry, pages.attempt, pages.explanation}))
    , m_lower(holderOf({pages.steps, m_mendPanel}))
{
    setChildrenCollapsible(false);
    setHandleWidth(cardGap);
    setMinimumWidth(220);
    addWidget(new Card(m_upper));
    addWidget(new Card(m_lower));
    // The words keep their room, and the list takes whatever is left.
    setStretchFactor(1, 1);
    connect(&playback, &Playback::stateChanged, this, &SideColumn::refresh);
    connect(&mender, &Mender::changed, this, &SideColumn::refresh);
    connect(&hint, &Hint::changed, this, &SideColumn::refresh);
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
        // A player who asked for one step, or for the solution, did not ask for the rest.
        const bool isGlimpse = m_hint.stage() == Hint::Stage::Step
                               || (m_attempt.isActive() && stage == Playback::Stage::Solution);
        turnTo(m_lower, isGlimpse ? nullptr : m_pages.steps);
        makeRoomForLongSteps();
    } else {
        // To someone who is solving, the steps would give everything away.
        turnTo(m_upper, m_attempt.isActive() ? m_pages.attempt : m_pages.entry);
        turnTo(m_lower, m_attempt.isActive() ? nullptr : m_pages.steps);
    }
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

void SideColumn::turnTo(QWidget* card, QWidget* page)
{
    for (QWidget* other : card->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (other == page)
            continue;
        // Qt would hand the keyboard from a widget that goes to whichever happens to be next.
        if (other->isAncestorOf(window()->focusWidget()))
            m_board.setFocus();
        other->hide();
    }
    if (page != nullptr)
        page->show();
    card->setHidden(page == nullptr);
}

} // namespace crosshatch::internal
