#include "core/answer/family_checks.h"
#include "core/techniques/singles.h"

namespace crosshatch::internal {
namespace {

Judgement checkNakedSingle(const Board& board, Candidate placed)
{
    const DigitSet others = board.candidates(placed.cell) - placed.digit;
    if (others.empty())
        return {.readings = {explainCell(board, placed.cell)}};
    return {Fault{Fault::Kind::OtherCandidate, {placed.cell}, others, {}, {placed.cell}}};
}

Judgement checkHiddenSingle(const Board& board, Candidate placed, HouseSet houses)
{
    for (House house : houses)
        if (board.placesFor(placed.digit, house).hasOne())
            return {.readings = {explainHouse(board, house, placed.digit)}};
    return {confinedInOne(board, {placed.digit}, houses, {placed.cell})};
}

Judgement checkLastCell(const Board& board, Candidate placed)
{
    for (House house : housesOf(placed.cell))
        if (hiddenSingleDifficulty(board, house) == lastCellDifficulty)
            return checkHiddenSingle(board, placed, {house});
    return {Fault{.kind = Fault::Kind::NotLastCell,
                  .cells = {placed.cell},
                  .houses = housesOf(placed.cell),
                  .culprits = board.openCells() & peersOf(placed.cell)}};
}

Judgement checkAsTaught(const Lesson& lesson, const Board& board, Candidate placed)
{
    if (lesson.technique == Technique::NakedSingle)
        return checkNakedSingle(board, placed);
    if (lesson.single == lastCellDifficulty)
        return checkLastCell(board, placed);
    const HouseSet taught = lesson.single == boxSingleDifficulty ? allBoxes : allLines;
    return checkHiddenSingle(board, placed, housesOf(placed.cell) & taught);
}

} // namespace

Judgement checkSingle(const Lesson& lesson, const Board& board, Candidate placed)
{
    const auto [cell, digit] = placed;
    for (House house : housesOf(cell))
        if (const CellSet holder = board.cellsHolding(digit) & cellsOf(house); !holder.empty())
            return {Fault{Fault::Kind::Repeats, {cell}, {digit}, {house}, holder}};
    if (const std::optional<Fault> fault = hasCandidates(board, {cell}, {digit}))
        return {fault};

    Judgement judgement = checkAsTaught(lesson, board, placed);
    if (!judgement.fault)
        return judgement;
    for (const Judgement& other :
         {checkNakedSingle(board, placed), checkHiddenSingle(board, placed, housesOf(cell))})
        if (!other.fault)
            judgement.fault->soundAs = other.readings.front().technique;
    return judgement;
}

} // namespace crosshatch::internal
