#include "ui/widgets/board/announcer.h"

#include "ui/text/outcome_sentences.h"

#include <QApplication>

namespace crosshatch::internal {
namespace {

QString spokenForm(const Explanation& text)
{
    return text.title + ". " + text.paragraph().text();
}

} // namespace

Announcer::Announcer(BoardView& view, BoardModel& board, const Playback& playback)
    : QObject(&view)
    , m_view(view)
    , m_board(board)
    , m_playback(playback)
{
    connect(&board, &BoardModel::cellEdited, this,
            [this](Cell cell) { notify(cell, QAccessible::NameChanged); });
    connect(&playback, &Playback::stateChanged, this, &Announcer::announceState,
            Qt::QueuedConnection);
    connect(&board.hint(), &Hint::changed, this, &Announcer::announceState, Qt::QueuedConnection);
}

void Announcer::announceState()
{
    if (!QAccessible::isActive())
        return;
    const Verdict verdict = m_playback.outcome().verdict;
    const bool verdictChanged = std::exchange(m_verdict, verdict) != verdict;
    if (m_playback.stage() != Playback::Stage::Idle)
        announce(spokenForm(m_playback.explanation()));
    else if (m_board.hint().stage() != Hint::Stage::None)
        announce(spokenForm(m_board.hint().text()));
    else if (m_board.state().isFinished)
        announce(tr("Solved!"));
    else
        announce(verdictChanged ? OutcomeSentences::verdict(m_board.position().clues, verdict)
                                : QString());
}

void Announcer::announce(const QString& news)
{
    if (std::exchange(m_lastNews, news) == news)
        return;
    m_board.setRemark(m_view.cursorCell(), news);
    if (QWidget* focused = QApplication::focusWidget(); focused != nullptr && focused != &m_view)
        focused->setAccessibleDescription(news);
    else
        notify(m_view.cursorCell(), QAccessible::DescriptionChanged);
}

void Announcer::notify(Cell cell, QAccessible::Event change)
{
    if (!QAccessible::isActive())
        return;
    QAccessibleTableInterface* table =
        QAccessible::queryAccessibleInterface(&m_view)->tableInterface();
    QAccessibleEvent event(table->cellAt(cell.row(), cell.column()), change);
    QAccessible::updateAccessibility(&event);
}

} // namespace crosshatch::internal
