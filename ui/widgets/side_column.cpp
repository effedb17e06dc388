#include "ui/widgets/side_column.h"

#include "ui/widgets/card.h"

namespace crosshatch::internal {

SideColumn::SideColumn(const Pages& pages, QWidget* steps, const Attempt& attempt,
                       const Playback& playback)
    : QSplitter(Qt::Vertical)
    , m_pages(pages)
    , m_steps(steps)
    , m_attempt(attempt)
    , m_playback(playback)
{
    setChildrenCollapsible(false);
    setHandleWidth(cardGap);
    setMinimumWidth(220);
    for (QWidget* page : {pages.entry, pages.attempt, pages.explanation})
        m_stack->addWidget(page);
    addWidget(new Card(m_stack));
    addWidget(new Card(steps));
    connect(&playback, &Playback::stateChanged, this, &SideColumn::refresh);
    refresh();
}

void SideColumn::refresh()
{
    QWidget* shown = m_attempt.isActive() ? m_pages.attempt : m_pages.entry;
    if (m_playback.stage() != Playback::Stage::Idle)
        shown = m_pages.explanation;
    m_stack->setCurrentWidget(shown);
    m_steps->setHidden(shown == m_pages.attempt);
    // A stack would otherwise keep room for its tallest page.
    for (int index = 0; index < m_stack->count(); ++index) {
        QWidget* page = m_stack->widget(index);
        page->setSizePolicy(QSizePolicy::Preferred,
                            page == shown ? QSizePolicy::Preferred : QSizePolicy::Ignored);
    }
}

} // namespace crosshatch::internal
