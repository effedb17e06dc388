#include "tests/checker/path_rules.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

CellSet lastCells(const Board& board)
{
    CellSet cells;
    for (House house : HouseSet::all())
        if (const CellSet open = board.openCells() & cellsOf(house); open.hasOne())
            cells |= open;
    return cells;
}

DigitSet digitsWithOnePlace(const Board& board, HouseSet houses)
{
    DigitSet digits;
    for (House house : houses)
        for (Digit digit : DigitSet::all())
            if (board.placesFor(digit, house).hasOne())
                digits.insert(digit);
    return digits;
}

void clearCandidates(Board& board, CellSet cells, DigitSet digits)
{
    for (Digit digit : digits)
        for (Cell cell : cells& board.placesFor(digit))
            board.remove({cell, digit});
}

/// A hidden subset leaves a naked one in the other cells of its house, so naked ones of every size
/// stand for both.
void applyBasicsIn(House house, Board& board)
{
    for (unsigned bits = 1; bits < 1U << Digit::count; ++bits) {
        const DigitSet digits = DigitSet::fromBits(static_cast<std::uint16_t>(bits));
        CellSet within;
        for (Cell cell : board.openCells() & cellsOf(house))
            if (digits.contains(board.candidates(cell)))
                within.insert(cell);
        if (within.size() == digits.size())
            clearCandidates(board, cellsOf(house) - within, digits);
    }
    for (Digit digit : DigitSet::all())
        if (const CellSet places = board.placesFor(digit, house); !places.empty())
            clearCandidates(board, commonPeers(places), {digit});
}

bool basicsGiveASingle(Board board)
{
    for (Board before; before != board;) {
        before = board;
        for (House house : HouseSet::all())
            applyBasicsIn(house, board);
    }
    const auto isNaked = [&board](Cell cell) { return board.candidates(cell).hasOne(); };
    return std::ranges::any_of(board.openCells(), isNaked)
           || !digitsWithOnePlace(board, HouseSet::all()).empty();
}

} // namespace

void PathCounts::add(std::span<const Step> steps, Board board)
{
    constexpr Difficulty hard = 65;
    std::optional<Candidate> previous;
    for (const Step& step : steps) {
        const DigitSet crossHatched = digitsWithOnePlace(board, allBoxes);
        const CellSet last = lastCells(board);
        singles += isSingle(step.technique);
        if (step.technique == Technique::NakedSingle) {
            ++nakedSingles;
            nakedBeforeBox += !crossHatched.empty() && !last.contains(step.placed->cell);
        }
        if (previous && last.empty() && crossHatched.contains(previous->digit)) {
            ++couldStayOnDigit;
            stayedOnDigit += step.placed && step.placed->digit == previous->digit
                             && mergedMarks(step, Role::Focus).houses.intersects(allBoxes);
        }
        if (step.difficulty >= hard) {
            ++hardSteps;
            needlessHardSteps += basicsGiveASingle(board);
        }
        applyStep(step, board);
        previous = step.placed ? step.placed : previous;
    }
}

} // namespace crosshatch::internal
