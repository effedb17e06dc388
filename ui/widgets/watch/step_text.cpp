#include "ui/widgets/watch/step_text.h"

#include <QScrollBar>
#include <QTextBlock>
#include <QWheelEvent>
#include <QtMath>

namespace crosshatch::internal {

StepText::StepText(Playback& playback, QWidget* parent)
    : SentenceView(parent)
    , m_playback(playback)
{
    setAccessibleName(tr("Explanation"));
    m_premise->setObjectName("premise");
    m_premise->setAccessibleName(tr("Premise"));
    m_premise->setFocusPolicy(Qt::NoFocus);
    m_premise->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_premise->viewport()->setBackgroundRole(QPalette::Window);
    m_premise->hide();
    m_rule->setFrameStyle(static_cast<int>(QFrame::HLine) | QFrame::Plain);
    m_rule->setForegroundRole(QPalette::PlaceholderText);
    m_rule->hide();

    connect(&playback, &Playback::momentChanged, this, &StepText::reveal);
    connect(&playback, &Playback::stateChanged, this, [this] {
        m_text = m_playback.explanation();
        m_paragraphs = m_text.paragraphs();
        reveal();
    });
    connect(this, &SentenceView::pointed, &playback, &Playback::pointAt);
    connect(m_premise, &SentenceView::pointed, &playback,
            [&playback](std::optional<int> /*paragraph*/, const Subject& name) {
                playback.pointAt(std::nullopt, name);
            });
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &StepText::pinPremise);
}

void StepText::resizeEvent(QResizeEvent* event)
{
    SentenceView::resizeEvent(event);
    scrollToLitLink();
    pinPremise();
}

void StepText::wheelEvent(QWheelEvent* event)
{
    SentenceView::wheelEvent(event);
    // The mouse has not moved, but another sentence is under it.
    pointAt(event->position().toPoint());
}

void StepText::scrollToLitLink()
{
    const QTextBlock lit = document()->findBlockByNumber(m_playback.litParagraph().value_or(-1));
    if (!lit.isValid())
        return;
    QTextCursor end(lit);
    end.movePosition(QTextCursor::EndOfBlock);
    setTextCursor(end);
    ensureCursorVisible();
}

void StepText::reveal()
{
    const auto count = std::min<std::ptrdiff_t>(m_playback.lastParagraph() + std::ptrdiff_t{1},
                                                std::ssize(m_paragraphs));
    setParagraphs({m_paragraphs.begin(), m_paragraphs.begin() + count});
    lightParagraph(m_playback.litParagraph());
    pinPremise();
}

void StepText::pinPremise()
{
    const bool isPinned = verticalScrollBar()->value() > 0;
    m_premise->setVisible(isPinned);
    m_rule->setVisible(isPinned);
    if (!isPinned)
        return;
    m_premise->setFont(font());
    m_premise->setParagraphs({premise()});
    m_premise->document()->setDocumentMargin(document()->documentMargin());
    m_premise->resize(viewport()->width(), m_premise->height());
    const int height = qCeil(m_premise->document()->size().height()) + fontMetrics().height() / 3;
    m_premise->setGeometry(viewport()->x(), viewport()->y(), viewport()->width(),
                           std::min(height, viewport()->height() / 2));
    m_rule->setGeometry(m_premise->x(), m_premise->geometry().bottom(), m_premise->width(), 1);
}

Sentence StepText::premise() const
{
    const int lastInSight = cursorForPosition(viewport()->rect().bottomLeft()).blockNumber();
    const int reason = m_playback.litParagraph().value_or(lastInSight) - 1;
    if (reason >= 0 && reason < std::ssize(m_text.reasons) && m_text.reasons[reason].inCase)
        return m_text.cases[*m_text.reasons[reason].inCase].premise;
    return m_text.opening;
}

} // namespace crosshatch::internal
