#include "ui/model/game/game_state.h"

#include "ui/model/game/move_record.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

template <typename Value>
void mergeValue(Value& value, const Value& before, const Value& after)
{
    if (before != after)
        value = after;
}

template <typename Member>
void mergeSet(Set<Member>& set, Set<Member> before, Set<Member> after)
{
    set = (set - (before - after)) | (after - before);
}

} // namespace

Progress progressOf(const Position& position)
{
    if (position.isBare())
        return Progress::None;
    Grid digits = position.clues;
    for (Cell cell : position.entries.filledCells())
        digits.set(cell, position.entries[cell]);
    const bool isSolved = digits.filledCells() == CellSet::all() && digits.clashes().empty();
    return isSolved ? Progress::Finished : Progress::Started;
}

Progress progressOf(const GameState& game)
{
    return std::max(progressOf(game.position),
                    game.colours == Colouring() ? Progress::None : Progress::Started);
}

GameState withClues(const GameState& game, const Grid& clues)
{
    if (game.position.clues == clues)
        return game;
    GameState corrected{.position = {.clues = clues}};
    Move{{.position = {.clues = game.position.clues}}, game}.applyTo(corrected);
    return corrected;
}

void Move::applyTo(GameState& state) const
{
    Position& position = state.position;
    for (Cell cell : CellSet::all() - position.clues.filledCells()) {
        if (before.position.entries[cell] != after.position.entries[cell])
            position.entries.set(cell, after.position.entries[cell]);
        mergeSet(position.notes[cell], before.position.notes[cell], after.position.notes[cell]);
        mergeSet(state.displacedMarks[cell], before.displacedMarks[cell],
                 after.displacedMarks[cell]);
    }
    mergeSet(state.fullyMarked, before.fullyMarked, after.fullyMarked);
    mergeSet(state.cornerMarked, before.cornerMarked, after.cornerMarked);
    for (Cell cell : CellSet::all()) {
        mergeValue(state.colours.cells[cell], before.colours.cells[cell],
                   after.colours.cells[cell]);
        for (Digit digit : DigitSet::all())
            mergeValue(state.colours.marks[cell][digit], before.colours.marks[cell][digit],
                       after.colours.marks[cell][digit]);
    }
    mergeValue(state.filter, before.filter, after.filter);
    mergeRecord(state.record, before.record, after.record);
    // Every move brings the time up to date. Only starting again turns it back.
    state.seconds =
        after.seconds < before.seconds ? after.seconds : std::max(state.seconds, after.seconds);
}

QString ColourNames::of(Colour colour)
{
    const std::array names{QString(), tr("Blue Circle"), tr("Orange Square"), tr("Green Diamond"),
                           tr("Purple Triangle")};
    return names[static_cast<int>(colour)];
}

} // namespace crosshatch::internal
