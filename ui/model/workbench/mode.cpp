#include "ui/model/workbench/mode.h"

namespace crosshatch::internal {

Mode modeAfter(Transition transition, Mode before, PuzzleState puzzle)
{
    const bool isSound = puzzle == PuzzleState::Sound || puzzle == PuzzleState::InPlay;
    switch (transition) {
    case Transition::ChooseEnter:
        break;
    case Transition::ChooseCheck:
        return Mode::Check;
    case Transition::Correct:
        return before == Mode::Check && puzzle != PuzzleState::Empty ? Mode::Check : Mode::Enter;
    case Transition::ChooseWatch:
        // A faulty puzzle can be watched too, up to where its reasoning ends.
        return puzzle == PuzzleState::Empty ? before : Mode::Watch;
    case Transition::ChooseSolve:
        return isSound ? Mode::Solve : before;
    case Transition::Bring:
    case Transition::Page: {
        if (!isSound)
            return puzzle == PuzzleState::Sukaku ? Mode::Watch : Mode::Enter;
        const bool playsOn = transition == Transition::Page && before == Mode::Solve;
        return puzzle == PuzzleState::InPlay || playsOn ? Mode::Solve : Mode::Watch;
    }
    }
    return Mode::Enter;
}

} // namespace crosshatch::internal
