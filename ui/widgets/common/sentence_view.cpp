#include "ui/widgets/common/sentence_view.h"

#include "ui/paint/sentence_writer.h"
#include "ui/widgets/common/slim_scroll_bar.h"

#include <QEvent>

namespace crosshatch::internal {

SentenceView::SentenceView(QWidget* parent)
    : QTextEdit(parent)
{
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setAcceptDrops(false);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setVerticalScrollBar(new SlimScrollBar(this));
    setTabChangesFocus(true);
    document()->setDocumentMargin(0);
    QFont larger = font();
    if (larger.pointSizeF() > 0)
        larger.setPointSizeF(larger.pointSizeF() * 1.1);
    setFont(larger);
}

void SentenceView::setParagraphs(const std::vector<Sentence>& paragraphs)
{
    if (paragraphs == m_paragraphs)
        return;
    const bool continues =
        !m_paragraphs.empty() && paragraphs.size() == m_paragraphs.size() + 1
        && std::equal(m_paragraphs.begin(), m_paragraphs.end(), paragraphs.begin());
    m_paragraphs = paragraphs;
    write();
    moveCursor(continues ? QTextCursor::End : QTextCursor::Start);
}

QSize SentenceView::minimumSizeHint() const
{
    return {0, 2 * fontMetrics().height()};
}

void SentenceView::changeEvent(QEvent* event)
{
    QTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        write();
}

void SentenceView::write()
{
    writeSentences(*document(), m_paragraphs, Theme::of(palette()));
}

} // namespace crosshatch::internal
