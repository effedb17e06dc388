#include "ui/widgets/solve/game_actions.h"

#include "ui/paint/icons.h"
#include "ui/widgets/common/stored_actions.h"
#include "ui/widgets/solve/board_gestures.h"
#include "ui/widgets/solve/board_menu.h"
#include "ui/widgets/solve/tool_actions.h"

namespace crosshatch::internal {
namespace {

constexpr Setting<bool> markMistakesSetting{"attempt/markMistakes"};
constexpr Setting<bool> showToolsSetting{"attempt/showTools"};
constexpr Setting<bool> showTimerSetting{"attempt/showTimer"};

} // namespace

GameActions::GameActions(Workbench& bench, BoardView& board, const Actions& actions,
                         Settings& settings)
    : QObject(&board)
    , m_bench(bench)
    , m_actions(actions)
{
    new ToolActions(bench, board, actions);
    new BoardGestures(board, bench);
    new BoardMenu(board, bench, actions);
    actions.hint->setIcon(symbolIcon("hint"));

    onTrigger(actions.takeOver, &bench, [&bench] {
        bench.hint().stage() == Hint::Stage::Step ? bench.hint().advance() : bench.takeOver();
    });
    onTrigger(actions.backToGame, &bench, [&bench] { bench.choose(Mode::Solve); });
    onTrigger(actions.hint, &bench, &Workbench::askForHint);
    onTrigger(actions.showWhy, this,
              [&bench, &board] { bench.hint().showWhy(board.chosenCells()); });
    onTrigger(actions.removeWrong, &bench.game(), &Game::removeWrongEntries);
    onTrigger(actions.fillNotes, &bench.game(), &Game::fillNotes);
    onTrigger(actions.restart, &bench.game(), &Game::restart);
    storeSwitch(actions.markMistakes, settings, markMistakesSetting,
                [&bench](bool on) { bench.setAid(&Aids::marksMistakes, on); });
    storeSwitch(actions.showTools, settings, showToolsSetting, [](bool /*on*/) {});
    storeSwitch(actions.showTimer, settings, showTimerSetting, [](bool /*on*/) {});

    connect(&bench, &Workbench::changed, this, &GameActions::refresh);
    refresh();
}

void GameActions::refresh()
{
    const bool isSolving = m_bench.mode() == Mode::Solve;
    const bool showsGameAlone = isSolving && m_bench.playback().stage() == Playback::Stage::Idle;
    m_actions.takeOver->setEnabled(m_bench.canTakeOver());
    m_actions.backToGame->setEnabled(m_bench.showsGame() && !showsGameAlone);
    for (QAction* action : {m_actions.fillNotes, m_actions.markMistakes, m_actions.showTools,
                            m_actions.showTimer, m_actions.restart})
        action->setEnabled(isSolving);

    const Game& game = m_bench.game();
    const Hint& hint = m_bench.hint();
    m_actions.hint->setEnabled(m_bench.hasHint());
    m_actions.hint->setIconText(hint.stage() == Hint::Stage::Place       ? tr("Tell More")
                                : hint.stage() == Hint::Stage::Technique ? tr("Show Me")
                                                                         : tr("Hint"));
    // Beside a hint's step, Take Over is the button that applies it.
    m_actions.takeOver->setIconText(hint.stage() == Hint::Stage::Step ? tr("Apply")
                                                                      : m_actions.takeOver->text());

    // Were these on offer any sooner, they would betray a wrong digit.
    const bool knowsOfMistakes = hint.stage() != Hint::Stage::None || m_bench.aids().marksMistakes
                                 || Board(game.position()).isFull();
    m_actions.removeWrong->setEnabled(isSolving && knowsOfMistakes && !game.wrongEntries().empty());
    m_actions.showWhy->setEnabled(m_actions.removeWrong->isEnabled()
                                  && hint.stage() != Hint::Stage::Why);
}

} // namespace crosshatch::internal
