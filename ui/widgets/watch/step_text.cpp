#include "ui/widgets/watch/step_text.h"

#include "ui/widgets/look/look.h"

#include <QScrollBar>
#include <QStyle>
#include <QTextBlock>
#include <QWheelEvent>
#include <QtMath>

namespace crosshatch::internal {

StepText::StepText(Playback& playback, QWidget* parent)
    : SentenceView(parent)
    , m_playback(playback)
{
    setAccessibleName(tr("Explanation"));
    connect(&playback, &Playback::momentChanged, this, &StepText::reveal);
    connect(&playback, &Playback::stateChanged, this, [this] {
        m_paragraphs = m_playback.explanation().paragraphs();
        reveal();
    });
    connect(this, &SentenceView::pointed, &playback, &Playback::pointAt);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &StepText::placePins);
}

SentenceView* StepText::addPin(const char* name, const QString& accessibleName)
{
    auto* pin = new SentenceView(this);
    pin->setObjectName(name);
    pin->setAccessibleName(accessibleName);
    pin->setFocusPolicy(Qt::NoFocus);
    // Its ground sets it off from the text that scrolls under it.
    pin->viewport()->setBackgroundRole(QPalette::Window);
    pin->hide();
    connect(pin, &SentenceView::pointed, this,
            [this](std::optional<int> /*paragraph*/, const Subject& subject) {
                m_playback.pointAt(std::nullopt, subject);
            });
    return pin;
}

void StepText::resizeEvent(QResizeEvent* event)
{
    SentenceView::resizeEvent(event);
    scrollToLitLink();
    placePins();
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
    const auto count =
        std::min<std::ptrdiff_t>(m_playback.lastParagraph() + 1, std::ssize(m_paragraphs));
    setParagraphs({m_paragraphs.begin(), m_paragraphs.begin() + count});
    lightParagraph(m_playback.litParagraph());
    placePins();
}

void StepText::placePins()
{
    const Explanation& words = m_playback.explanation();
    const QScrollBar& bar = *verticalScrollBar();
    const auto paragraphAt = [this](int y) { return cursorForPosition({0, y}).blockNumber(); };
    // The premise is that of the first line that it leaves in sight, so it is pinned twice.
    for (int round = 0, covered = 0; round < 2; ++round)
        covered = pin(m_premise,
                      bar.value() > 0 ? premiseOf(paragraphAt(covered + fontMetrics().height() / 2))
                                      : Sentence(),
                      Qt::AlignTop);
    const bool hasConcluded = document()->blockCount() == std::ssize(m_paragraphs);
    const bool isBelowFold = bar.value() < bar.maximum() - fontMetrics().height() / 2;
    pin(m_conclusion, hasConcluded && isBelowFold ? words.conclusion : Sentence(), Qt::AlignBottom);
}

int StepText::pin(SentenceView* pin, const Sentence& words, Qt::Alignment edge)
{
    pin->setHidden(words.isEmpty());
    if (words.isEmpty())
        return 0;
    pin->setFont(font());
    pin->setParagraphs({words});
    pin->resize(viewport()->width(), viewport()->height() * 2 / 5);
    const int height =
        std::min(qCeil(pin->document()->size().height()) + controlGap / 2, pin->height());
    pin->setGeometry(
        QStyle::alignedRect(Qt::LeftToRight, edge, {pin->width(), height}, viewport()->geometry()));
    // Of a conclusion that is too long, the result is at the end.
    pin->moveCursor(edge == Qt::AlignBottom ? QTextCursor::End : QTextCursor::Start);
    return height;
}

Sentence StepText::premiseOf(int paragraph) const
{
    const Explanation& words = m_playback.explanation();
    const int reason = paragraph - 1;
    if (reason >= 0 && reason < std::ssize(words.reasons) && words.reasons[reason].inCase)
        return words.cases[*words.reasons[reason].inCase].premise;
    return words.opening;
}

} // namespace crosshatch::internal
