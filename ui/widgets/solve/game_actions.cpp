#include "ui/widgets/solve/game_actions.h"

#include "ui/paint/icons.h"
#include "ui/widgets/common/stored_actions.h"

namespace crosshatch::internal {
namespace {

constexpr Setting<bool> markMistakesSetting{"attempt/markMistakes"};

} // namespace

GameActions::GameActions(Workbench& bench, const Actions& actions, Settings& settings,
                         QObject* parent)
    : QObject(parent)
    , m_bench(bench)
    , m_actions(actions)
{
    actions.hint->setIcon(symbolIcon("hint"));
    actions.pencil->setIcon(symbolIcon("pencil"));
    actions.pencil->setToolTip(tr("Write pencil marks instead of digits"));
    actions.pencil->setCheckable(true);

    onTrigger(actions.takeOver, &bench, &Workbench::takeOver);
    onTrigger(actions.backToGame, &bench, [&bench] { bench.choose(Mode::Solve); });
    onTrigger(actions.hint, &bench.hint(), &Hint::advance);
    onTrigger(actions.pencil, &bench, [&bench](bool on) { bench.setAid(&Aids::pencil, on); });
    onTrigger(actions.fillNotes, &bench.game(), &Game::fillNotes);
    onTrigger(actions.restart, &bench.game(), &Game::restart);
    storeSwitch(actions.markMistakes, settings, markMistakesSetting,
                [&bench](bool on) { bench.setAid(&Aids::marksMistakes, on); });

    connect(&bench, &Workbench::changed, this, &GameActions::refresh);
    refresh();
}

void GameActions::refresh()
{
    const bool isSolving = m_bench.mode() == Mode::Solve;
    const bool showsGameAlone = isSolving && m_bench.playback().stage() == Playback::Stage::Idle;
    m_actions.takeOver->setEnabled(m_bench.canTakeOver());
    m_actions.backToGame->setEnabled(m_bench.showsGame() && !showsGameAlone);
    for (QAction* action :
         {m_actions.pencil, m_actions.fillNotes, m_actions.markMistakes, m_actions.restart})
        action->setEnabled(isSolving);

    const Hint& hint = m_bench.hint();
    m_actions.hint->setEnabled(isSolving && m_bench.game().progress() != Progress::Finished
                               && hint.goesOn());
    m_actions.hint->setIconText(hint.stage() == Hint::Stage::Place       ? tr("Tell More")
                                : hint.stage() == Hint::Stage::Technique ? tr("Show Me")
                                                                         : tr("Hint"));
}

} // namespace crosshatch::internal
