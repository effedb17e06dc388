#include "ui/model/workbench/mode.h"

namespace crosshatch::internal {
namespace {

Mode modeForPlaying(Mode before, PuzzleState puzzle)
{
    switch (before) {
    case Mode::Enter:
    case Mode::Watch:
        break;
    case Mode::WatchGame:
    case Mode::Solve:
        return Mode::WatchGame;
    case Mode::Check:
        return puzzle == PuzzleState::InPlay ? Mode::WatchGame : Mode::Watch;
    }
    return Mode::Watch;
}

Mode modeOnArrival(PuzzleState puzzle, bool wasSolving)
{
    switch (puzzle) {
    case PuzzleState::Empty:
    case PuzzleState::Faulty:
        break;
    case PuzzleState::Sukaku:
        return Mode::Watch;
    case PuzzleState::Sound:
        return wasSolving ? Mode::Solve : Mode::Watch;
    case PuzzleState::InPlay:
        return Mode::Solve;
    }
    return Mode::Enter;
}

} // namespace

bool showsGame(Mode mode)
{
    switch (mode) {
    case Mode::WatchGame:
    case Mode::Solve:
        return true;
    case Mode::Enter:
    case Mode::Watch:
    case Mode::Check:
        break;
    }
    return false;
}

Mode tabOf(Mode mode)
{
    return mode == Mode::WatchGame ? Mode::Watch : mode;
}

Mode modeAfter(Intent intent, Mode before, PuzzleState puzzle, Reading reading)
{
    const bool canSolve = puzzle == PuzzleState::Sound || puzzle == PuzzleState::InPlay;
    // A faulty puzzle can be watched too, up to where its reasoning ends.
    const bool canWatch = puzzle != PuzzleState::Empty;
    switch (intent) {
    case Intent::ChooseEnter:
        break;
    case Intent::ChooseWatch:
        return canWatch ? Mode::Watch : before;
    case Intent::ChooseSolve:
        return canSolve ? Mode::Solve : before;
    case Intent::ChooseCheck:
        return reading != Reading::None ? Mode::Check : before;
    case Intent::Play:
        return canWatch ? modeForPlaying(before, puzzle) : before;
    case Intent::ShowSolution:
        // A game only glances at it, and a faulty puzzle keeps its repairs in view.
        return before == Mode::Enter && canWatch && puzzle != PuzzleState::Faulty ? Mode::Watch
                                                                                  : before;
    case Intent::Present:
        return before == Mode::Enter && canWatch ? Mode::Watch : before;
    case Intent::EditClues:
        return before == Mode::Check && canWatch ? Mode::Check : Mode::Enter;
    case Intent::OpenPuzzle:
    case Intent::TurnPage:
        if (reading == Reading::Unconfirmed)
            return Mode::Check;
        return modeOnArrival(puzzle, intent == Intent::TurnPage && before == Mode::Solve);
    }
    return Mode::Enter;
}

} // namespace crosshatch::internal
