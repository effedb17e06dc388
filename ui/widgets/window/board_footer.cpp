#include "ui/widgets/window/board_footer.h"

#include "ui/widgets/board/verdict_bar.h"
#include "ui/widgets/common/controls.h"
#include "ui/widgets/watch/player_bar.h"

#include <QVBoxLayout>

namespace crosshatch::internal {

BoardFooter::BoardFooter(Workbench& bench, const Actions& actions)
    : m_bench(bench)
    , m_actions(actions)
    , m_typingHelp(labelOf(Voice::Remark, {}, "typingHelp"))
    , m_legend(labelOf(Voice::Remark,
                       tr("Blue cells are where you paused, and red ones where you slipped."),
                       "legend"))
    , m_watchOn(wideButton("watchFromHere", tr("Watch From Here"), actions.play, Emphasis::Quiet))
{
    m_typingHelp->setAlignment(Qt::AlignTop | Qt::AlignLeading);
    m_watchOn->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_row->setFixedHeight(std::max(PlayerBar::playButtonSide, 3 * fontMetrics().lineSpacing()));
    auto* row = new QHBoxLayout(m_row);
    row->setContentsMargins({});
    row->addWidget(m_typingHelp);
    row->addWidget(m_legend, 1, Qt::AlignTop);
    row->addWidget(m_watchOn, 0, Qt::AlignTrailing | Qt::AlignTop);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(new VerdictBar(bench, actions.showSolution));
    layout->addWidget(m_row);

    connect(&bench, &Workbench::changed, this, &BoardFooter::refresh);
    refresh();
}

void BoardFooter::refresh()
{
    const Mode mode = m_bench.mode();
    const bool plays =
        tabOf(mode) == Mode::Watch || m_bench.playback().storyboard()->playsWithinGame();
    m_typingHelp->setText(
        mode == Mode::Check ? tr(
            "Type a digit to correct a cell, and press Enter when the board matches the picture.")
                            : tr("Type the clues row by row, with Space for a blank. You can also "
                                 "paste, or drop a file or a photo here."));
    m_typingHelp->setVisible(mode == Mode::Check
                             || (mode == Mode::Enter && m_bench.outcome().verdict != Verdict::Unique
                                 && !m_bench.mender().comparison().takesInput()));
    const auto& recap = m_bench.recapper().recap();
    m_legend->setVisible(
        mode == Mode::Solve && m_bench.playback().stage() == Playback::Stage::Idle && recap
        && recap->count(RecapLine::Kind::Pause) + recap->count(RecapLine::Kind::Slip) > 0);
    m_watchOn->setVisible(mode == Mode::Solve && !plays && !m_bench.showsRecap());
    if (plays && m_player == nullptr)
        m_row->layout()->addWidget(m_player = new PlayerBar(m_bench.playback(), m_actions));
    if (m_player != nullptr)
        m_player->setVisible(plays);
}

} // namespace crosshatch::internal
