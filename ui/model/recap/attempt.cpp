#include "ui/model/recap/attempt.h"

#include "ui/model/game/pencil_marks.h"

#include <algorithm>
#include <set>

namespace crosshatch::internal {
namespace {

Board soundBoardOf(const GameState& game, const Grid& solution)
{
    // A wrong digit has rubbed out marks that may be true.
    if (const Position right = rightDigitsOf(game.position, solution);
        right.entries != game.position.entries)
        return Board(right);
    const CellSet full = fullyMarkedCells(game, solution);
    return boardByMarksOf(full - cellsLackingTrueMark(game.position, full, solution),
                          game.position);
}

/// It does not if the record is damaged, or two windows wrote in one cell at once.
bool moveLeadsTo(const Move& move, const Position& position)
{
    const Grid& entered = move.after.position.entries;
    return !differingCells(move.before.position.entries, entered)
                .intersects(differingCells(entered, position.entries));
}

} // namespace

/// Goes back from the game as it stands, and takes back one event after another.
Attempt Attempt::of(const GameState& game, const Grid& solution)
{
    using Kind = GameEvent::Kind;
    Attempt attempt;
    GameState state = game;
    const int clues = checksumOf(game.position.clues);
    // What lies between Start Again and its undoing is no part of this attempt.
    std::set<quint32> undoneRestarts;
    std::vector<GameEvent> events = decodeEvents(game.record);
    for (; !events.empty(); events.pop_back()) {
        const GameEvent& event = events.back();
        const Grid entriesAfter = state.position.entries;
        if (event.kind == Kind::Gap || event.clues != clues)
            break;
        const bool isSetAside = !undoneRestarts.empty();
        if (event.kind == Kind::Restart && event.isUndo()) {
            undoneRestarts.insert(event.id);
        } else if (event.kind == Kind::Restart) {
            attempt.followsRestart = undoneRestarts.erase(event.id) == 0;
            if (attempt.followsRestart)
                break;
        } else if (isSetAside) {
            continue;
        } else if (event.kind == Kind::CopiedMove || !moveLeadsTo(event.move, state.position)) {
            break;
        } else {
            event.move.reversed().applyTo(state);
        }
        if (!isSetAside)
            attempt.turns.push_back({event.kind, event.id, event.reversals == 0, event.seconds,
                                     state.position, soundBoardOf(state, solution), entriesAfter});
    }
    std::ranges::reverse(attempt.turns);
    attempt.wasReported = std::ranges::count(attempt.turns, Kind::Reported, &Turn::kind) > 0;
    const auto finish = std::ranges::find_if(attempt.turns, [](const Turn& turn) {
        return progressOf(Position{turn.position.clues, turn.entriesAfter}) == Progress::Finished;
    });
    if (finish != attempt.turns.end())
        attempt.turns.erase(finish + 1, attempt.turns.end());
    attempt.isWhole = (events.empty() || attempt.followsRestart) && state.position.isBare();
    return attempt;
}

} // namespace crosshatch::internal
