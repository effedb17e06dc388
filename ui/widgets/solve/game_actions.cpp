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

void GameActions::bind(Workbench& bench, BoardView& board, const Actions& actions,
                       Settings& settings)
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
    onTrigger(actions.replayGame, &board, [&bench, &board] {
        bench.replayGame();
        board.setFocus();
    });
    onTrigger(actions.showWhy, &board,
              [&bench, &board] { bench.hint().showWhy(board.chosenCells()); });
    onTrigger(actions.removeWrong, &bench.game(), &Game::removeWrongEntries);
    onTrigger(actions.fillNotes, &bench.game(), &Game::fillNotes);
    onTrigger(actions.restart, &bench.game(), &Game::restart);
    storeSwitch(actions.markMistakes, settings, markMistakesSetting,
                [&bench](bool on) { bench.setAid(&Aids::marksMistakes, on); });
    storeSwitch(actions.showTools, settings, showToolsSetting, [](bool /*on*/) {});
    storeSwitch(actions.showTimer, settings, showTimerSetting, [](bool /*on*/) {});

    QObject::connect(&bench, &Workbench::changed, &board, [&] { refresh(bench, actions); });
    refresh(bench, actions);
}

void GameActions::refresh(Workbench& bench, const Actions& actions)
{
    const bool isSolving = bench.mode() == Mode::Solve;
    const bool showsGameAlone = isSolving && bench.playback().stage() == Playback::Stage::Idle;
    const bool hasOwnWayBack = bench.playback().storyboard()->question() != nullptr;
    actions.takeOver->setEnabled(bench.canTakeOver());
    actions.replayGame->setEnabled(isSolving && bench.recapper().replay());
    actions.backToGame->setEnabled(bench.showsGame() && !showsGameAlone && !hasOwnWayBack);
    for (QAction* action : {actions.fillNotes, actions.markMistakes, actions.showTools,
                            actions.showTimer, actions.restart})
        action->setEnabled(isSolving);

    const Game& game = bench.game();
    const Hint& hint = bench.hint();
    actions.hint->setEnabled(bench.hasHint());
    actions.hint->setIconText(hint.stage() == Hint::Stage::Place       ? tr("Tell More")
                              : hint.stage() == Hint::Stage::Technique ? tr("Show Me")
                                                                       : tr("Hint"));
    // Beside a hint's step, Take Over is the button that applies it.
    actions.takeOver->setIconText(hint.stage() == Hint::Stage::Step ? tr("Apply")
                                                                    : actions.takeOver->text());

    // Were these on offer any sooner, they would betray a wrong digit.
    const bool knowsOfMistakes = hint.stage() != Hint::Stage::None || bench.aids().marksMistakes
                                 || Board(game.position()).isFull();
    actions.removeWrong->setEnabled(isSolving && knowsOfMistakes && !game.wrongEntries().empty());
    actions.showWhy->setEnabled(actions.removeWrong->isEnabled()
                                && hint.stage() != Hint::Stage::Why);
}

} // namespace crosshatch::internal
