#include "ui/widgets/common/sentence_view.h"

#include "ui/paint/sentence_writer.h"
#include "ui/widgets/look/look.h"

#include <QAbstractTextDocumentLayout>
#include <QMouseEvent>
#include <QScrollBar>
#include <QTextBlock>

#include <algorithm>
#include <span>

namespace crosshatch::internal {

SentenceView::SentenceView(QWidget* parent)
    : QTextEdit(parent)
{
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setAcceptDrops(false);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setTabChangesFocus(true);
    viewport()->setMouseTracking(true);
    document()->setDocumentMargin(0);
    setVoice(this, Voice::Body, fontScale);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &SentenceView::limitHeight);
}

void SentenceView::setParagraphs(const std::vector<Sentence>& paragraphs)
{
    if (paragraphs == m_paragraphs)
        return;
    const std::size_t shared = std::min(paragraphs.size(), m_paragraphs.size());
    const bool continues = shared > 0
                           && std::ranges::equal(std::span(paragraphs).first(shared),
                                                 std::span(m_paragraphs).first(shared));
    m_paragraphs = paragraphs;
    write();
    moveCursor(continues ? QTextCursor::End : QTextCursor::Start);
}

void SentenceView::lightParagraph(std::optional<int> paragraph)
{
    if (std::exchange(m_lit, paragraph) != paragraph)
        paintLight();
}

void SentenceView::setHugsText(bool hugs)
{
    m_hugsText = hugs;
    limitHeight();
}

void SentenceView::limitHeight()
{
    setMaximumHeight(
        m_hugsText ? std::max(minimumHeight(), qCeil(document()->size().height()) + controlGap)
                   : QWIDGETSIZE_MAX);
}

QSize SentenceView::minimumSizeHint() const
{
    return {0, 2 * fontMetrics().height()};
}

void SentenceView::changeEvent(QEvent* event)
{
    QTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        write();
}

bool SentenceView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::MouseMove)
        pointAt(static_cast<QMouseEvent*>(event)->pos());
    else if (event->type() == QEvent::Leave)
        emit pointed(std::nullopt, {});
    return QTextEdit::viewportEvent(event);
}

void SentenceView::write()
{
    writeSentences(*document(), m_paragraphs, Theme::of(palette()));
    paintLight();
}

void SentenceView::paintLight()
{
    const Theme theme = Theme::of(palette());
    QList<ExtraSelection> selections;
    for (QTextBlock block = document()->begin().next(); m_lit && block.isValid();
         block = block.next()) {
        ExtraSelection selection{QTextCursor(block), {}};
        selection.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        if (block.blockNumber() == *m_lit)
            selection.format.setBackground(theme.tint(Ink::Focus));
        else
            selection.format.setForeground(theme.quiet);
        selections << selection;
    }
    setExtraSelections(selections);
}

void SentenceView::pointAt(QPoint position)
{
    const QPoint inDocument = position + QPoint(0, verticalScrollBar()->value());
    const QTextBlock block = cursorForPosition(position).block();
    if (m_paragraphs.empty() || inDocument.y() > document()->size().height()) {
        emit pointed(std::nullopt, {});
        return;
    }
    qsizetype offset =
        document()->documentLayout()->hitTest(inDocument, Qt::ExactHit) - block.position();
    Subject name;
    for (const Sentence::Run& run : m_paragraphs[block.blockNumber()].runs()) {
        if (offset >= 0 && offset < run.text.size())
            name = run.subject;
        offset -= run.text.size();
    }
    emit pointed(block.blockNumber(), name);
}

} // namespace crosshatch::internal
