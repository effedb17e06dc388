#include "ui/widgets/start/entry_panel.h"

namespace crosshatch::internal {

EntryPanel::EntryPanel(Workbench& bench, BoardView& board, const Actions& actions,
                       UnfinishedGames& games, RecentFiles& recent)
    : PadPanel("entryTitle", board)
    , m_bench(bench)
    , m_waysIn(new WaysIn(actions, games, recent, this))
    , m_watch(wideButton("watch", tr("Watch It Being Solved"), actions.play, Emphasis::Primary))
    , m_solve(wideButton("solve", {}, actions.solveMyself))
    , m_mend(wideButton("findTypo", actions.mend->iconText(), actions.mend))
{
    m_waysIn->hide();
    column()->addWidget(m_waysIn);
    column()->addSpacing(cardGap);
    for (QWidget* part : std::initializer_list<QWidget*>{m_watch, m_solve, m_mend, m_remark})
        column()->addWidget(part);
    column()->addStretch();

    connect(&bench, &Workbench::changed, this, &EntryPanel::refresh);
    refresh();
}

void EntryPanel::refresh()
{
    const PuzzleState state = m_bench.puzzleState();
    const bool isFirstScreen = m_bench.document().holdsNothing();
    if (isFirstScreen && m_waysIn->isHidden())
        m_waysIn->refresh();
    m_waysIn->setVisible(isFirstScreen);

    const bool isSound = m_bench.outcome().verdict == Verdict::Unique;
    setTitle(isSound ? tr("Ready to solve") : tr("Type a puzzle"));
    m_remark->setVisible(state != PuzzleState::Empty && state != PuzzleState::Sukaku
                         && m_bench.game().progress() == Progress::Started);
    m_watch->setVisible(isSound);
    m_solve->setVisible(m_bench.allows(Mode::Solve));
    m_solve->setText(state == PuzzleState::InPlay ? tr("Back to My Game") : tr("Solve It Myself"));
    m_mend->setVisible(!isSound && m_bench.clues().filledCells().size() >= fewestCluesOfAnyPuzzle);
}

} // namespace crosshatch::internal
