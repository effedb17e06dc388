#include "ui/widgets/watch/step_text.h"

#include <QScrollBar>
#include <QTextBlock>
#include <QWheelEvent>

namespace crosshatch::internal {
namespace {

constexpr int leastLinesForBothPins = 6;

} // namespace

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
    m_premise->setAccessibleName(tr("Premise"));
    m_conclusion->setAccessibleName(tr("Conclusion"));
    for (const PinnedParagraph* pin : {m_premise, m_conclusion})
        connect(pin, &SentenceView::pointed, this,
                [this](std::optional<int> /*paragraph*/, const Subject& subject) {
                    m_playback.pointAt(std::nullopt, subject);
                });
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
    const QScrollBar& bar = *verticalScrollBar();
    const bool hasConcluded = document()->blockCount() == std::ssize(m_paragraphs);
    const bool isBelowFold = bar.value() < bar.maximum() - fontMetrics().height() / 2;
    const int below = m_conclusion->pin(
        hasConcluded && isBelowFold ? m_playback.explanation().conclusion : Sentence());
    const bool hasRoom =
        below == 0 || viewport()->height() - below > leastLinesForBothPins * fontMetrics().height();
    // The premise is that of the first line that it leaves in sight, so it is pinned twice.
    for (int round = 0, covered = 0; round < 2; ++round) {
        const int first =
            cursorForPosition({0, covered + fontMetrics().height() / 2}).blockNumber();
        // A later case that is on the board has its premise in sight, and another would mislead.
        const int lit = std::max(first, m_playback.litParagraph().value_or(first));
        const bool isWanted = bar.value() > 0 && hasRoom && premiseOf(first) == premiseOf(lit);
        covered = m_premise->pin(isWanted ? premiseOf(first) : Sentence());
        if (!isWanted)
            break;
    }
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
