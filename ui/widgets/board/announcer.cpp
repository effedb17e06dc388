#include "ui/widgets/board/announcer.h"

#include "ui/model/recap/recap_text.h"
#include "ui/text/outcome_sentences.h"

#include <QApplication>

namespace crosshatch::internal {
namespace {

QString spokenForm(const Explanation& text)
{
    return text.title + ". " + text.paragraph().text();
}

} // namespace

Announcer::Announcer(BoardView& view, BoardModel& board, Workbench& bench)
    : QObject(&view)
    , m_view(view)
    , m_board(board)
    , m_bench(bench)
{
    connect(&bench, &Workbench::changed, this, [this](const Workbench::Change& change) {
        for (Cell cell : change.edited)
            notify(cell, QAccessible::NameChanged);
    });
    connect(&bench, &Workbench::changed, this, &Announcer::announceState, Qt::QueuedConnection);
    connect(&bench.playback(), &Playback::linkChanged, this, &Announcer::announceState,
            Qt::QueuedConnection);
}

void Announcer::announceState()
{
    if (!QAccessible::isActive())
        return;
    const Verdict verdict = m_bench.outcome().verdict;
    const bool verdictChanged = std::exchange(m_verdict, verdict) != verdict;
    if (m_bench.playback().stage() != Playback::Stage::Idle)
        announce(m_bench.playback().narration());
    else if (m_bench.hint().stage() != Hint::Stage::None)
        announce(spokenForm(m_bench.hint().text()));
    else if (const Sentence prompt = m_bench.mender().comparison().prompt(); !prompt.isEmpty())
        announce(prompt.text());
    else if (const auto& recap = m_bench.recapper().recap(); recap && m_bench.showsRecap())
        announce(RecapText::title(*recap) + u'\n' + RecapText::summary(*recap));
    else
        announce(verdictChanged ? OutcomeSentences::verdict(m_bench.clues(), verdict) : QString());
}

void Announcer::announce(const QString& news)
{
    if (std::exchange(m_lastNews, news) == news)
        return;
    m_board.setRemark(m_view.cursorCell(), news);
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    if (QAccessibleAnnouncementEvent event(&m_view, news); !news.isEmpty())
        QAccessible::updateAccessibility(&event);
#else
    if (QWidget* focused = QApplication::focusWidget(); focused != nullptr && focused != &m_view)
        focused->setAccessibleDescription(news);
    else
        notify(m_view.cursorCell(), QAccessible::DescriptionChanged);
#endif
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
