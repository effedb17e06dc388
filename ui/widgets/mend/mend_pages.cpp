#include "ui/widgets/mend/mend_pages.h"

#include "ui/widgets/board/board_view.h"
#include "ui/widgets/mend/mend_panel.h"
#include "ui/widgets/menus.h"

namespace crosshatch::internal {

MendPages::MendPages(Mender& mender, const Playback& playback, BoardView& board, QWidget* steps,
                     QWidget& above)
    : m_mender(mender)
    , m_playback(playback)
    , m_board(board)
    , m_above(above)
    , m_panel(new MendPanel(mender))
{
    addWidget(steps);
    addWidget(m_panel);
    connect(&mender, &Mender::changed, this, &MendPages::refresh);
    connect(&board, &BoardView::typingFinished, &mender, &Mender::offerAfterTyping);
}

QAction* MendPages::addRequestTo(QMenu* menu)
{
    QAction* request = addMenuAction(menu, "mend", tr("Mend the Entr&y"), {Qt::Key_F7});
    connect(request, &QAction::triggered, this, [this] {
        m_panelAwaitsFocus = true;
        m_mender.request();
    });
    request->setEnabled(m_mender.hasWork());
    connect(&m_mender, &Mender::changed, request,
            [this, request] { request->setEnabled(m_mender.hasWork()); });
    return request;
}

void MendPages::refresh()
{
    const bool mends = m_mender.isInView();
    const bool hidesAbove = mends && m_playback.stage() != Playback::Stage::End;
    // Qt would hand the keyboard from a widget that goes to whichever happens to be next.
    const QWidget* focused = window()->focusWidget();
    if ((hidesAbove && m_above.isAncestorOf(focused))
        || widget(mends ? 0 : 1)->isAncestorOf(focused))
        m_board.setFocus();
    setCurrentIndex(mends ? 1 : 0);
    m_above.setHidden(hidesAbove);
    if (mends && std::exchange(m_panelAwaitsFocus, false))
        m_panel->focusRepairs();
}

} // namespace crosshatch::internal
