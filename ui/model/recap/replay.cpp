#include "ui/model/recap/replay.h"

#include "core/board/candidate_set.h"
#include "core/board/lone_places.h"
#include "core/techniques/singles.h"
#include "ui/text/phrases.h"

namespace crosshatch::internal {

SharedStoryboard GameReplay::of(const Attempt& attempt, const Grid& solution)
{
    GameReplay replay;
    for (const Attempt::Turn& turn : attempt.turns) {
        Position position = turn.position;
        for (Cell cell : turn.changedDigits()) {
            replay.addScene(turn, position, cell, *solution[cell]);
            position.entries.set(cell, turn.entriesAfter[cell]);
        }
    }
    return std::make_shared<const Storyboard>(Board(solution), std::move(replay.m_walk),
                                              WalkOptions(), Storyboard::Kind::Replay,
                                              ChoiceNotes(), std::move(replay.m_moves));
}

void GameReplay::addScene(const Attempt::Turn& turn, const Position& before, Cell cell, Digit truth)
{
    const std::optional<Digit> digit = turn.entriesAfter[cell];
    ReplayedMove& move = m_moves.emplace_back(ReplayedMove{before, turn.board});
    // A right digit is put in by its step.
    move.position.entries.set(cell, digit == truth ? std::nullopt : digit);
    // A step with no technique, until one is found.
    Step& step = m_walk.steps.emplace_back(Step{.technique = Technique::Contradiction});
    const auto tell = [&](const QString& title, const QString& pattern) {
        const Phrase moved = Phrase::digit(digit ? *digit : *before.entries[cell]);
        move.words = {.title = title,
                      .opening =
                          Sentence(pattern, {{"digit", moved}, {"cell", Phrase::cellInFull(cell)}}),
                      .isBrief = true};
    };
    if (digit != truth) {
        step.marks = {{Role::Base, {}, {cell}}};
        return digit ? tell(tr("A slip"), tr("Your [removed:{digit} in {cell}] was wrong."))
                     : tell(tr("Taken out"), tr("The {digit} was taken out of [base:{cell}]."));
    }
    step.placed = {cell, truth};
    if (turn.kind == GameEvent::Kind::GivenMove)
        return tell(tr("Filled in"), tr("The [placed:{digit} in {cell}] was filled in for you."));
    for (const Board& board : {Board(turn.board.grid()), turn.board})
        if (singlesAmong(CandidateSet(board)).contains(*step.placed)) {
            step = explainSingle(board, *step.placed);
            move.board = board;
            return;
        }
    tell(tr("Your move"), tr("You put [placed:{digit} in {cell}], and that was right."));
}

} // namespace crosshatch::internal
