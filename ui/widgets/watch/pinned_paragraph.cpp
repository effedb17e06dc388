#include "ui/widgets/watch/pinned_paragraph.h"

#include "ui/widgets/look/look.h"

#include <QPainter>
#include <QStyle>
#include <QtMath>

namespace crosshatch::internal {

PinnedParagraph::PinnedParagraph(SentenceView& text, Qt::AlignmentFlag edge, const char* name)
    : SentenceView(&text)
    , m_text(text)
    , m_edge(edge)
{
    setObjectName(name);
    setFocusPolicy(Qt::NoFocus);
    // Its ground sets it off from the text that scrolls under it.
    viewport()->setBackgroundRole(QPalette::Window);
    hide();
}

int PinnedParagraph::pin(const Sentence& words)
{
    setHidden(words.isEmpty());
    if (words.isEmpty())
        return 0;
    setFont(m_text.font());
    setParagraphs({words});
    const QRect room = m_text.viewport()->geometry();
    resize(room.width(), room.height() * 2 / 5);
    const int needed = qCeil(document()->size().height()) + controlGap / 2;
    setGeometry(
        QStyle::alignedRect(Qt::LeftToRight, m_edge, {width(), std::min(needed, height())}, room));
    // Of a conclusion that is too long, the result is at the end.
    moveCursor(m_edge == Qt::AlignBottom ? QTextCursor::End : QTextCursor::Start);
    return height();
}

void PinnedParagraph::paintEvent(QPaintEvent* event)
{
    SentenceView::paintEvent(event);
    QPainter(viewport())
        .fillRect(0, m_edge == Qt::AlignTop ? height() - 1 : 0, width(), 1,
                  Theme::of(palette()).edge());
}

} // namespace crosshatch::internal
