#include "core/answer/family_checks.h"
#include "core/techniques/pattern.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

constexpr int cornersOfRectangle = 4;

Cell oppositeCorner(Cell corner, CellSet corners)
{
    return (corners - cellsOf(housesOf(corner) & allLines)).first();
}

std::optional<Fault> rectangleShapeFault(CellSet corners)
{
    if (corners.size() != cornersOfRectangle)
        return Fault{.kind = Fault::Kind::CellCount, .wanted = cornersOfRectangle};
    const HouseSet met = housesMetBy(corners);
    if ((met & allRows).size() != 2 || (met & allColumns).size() != 2)
        return Fault{Fault::Kind::NotRectangle, corners};
    if ((met & allBoxes).size() != 2)
        return Fault{Fault::Kind::BoxCount, corners, {}, met & allBoxes};
    return std::nullopt;
}

std::optional<Fault> avoidableRectangleFault(const Board& board, CellSet corners)
{
    for (Cell clue : corners& board.clueCells())
        return Fault{Fault::Kind::Clue, {clue}};
    if (!(corners - board.openCells()).hasSeveral())
        return Fault{Fault::Kind::TooFewSolved, corners};
    const auto possibleIn = [&board](Cell cell) {
        return board.grid()[cell] ? DigitSet{*board.grid()[cell]} : board.candidates(cell);
    };
    for (Cell corner : corners)
        if (const Cell opposite = oppositeCorner(corner, corners);
            !possibleIn(corner).intersects(possibleIn(opposite)))
            return Fault{Fault::Kind::NotSwappable, {corner, opposite}};
    return std::nullopt;
}

/// One digit of the plain corner must be confined to the rectangle around the opposite one.
std::optional<Fault> hiddenRectangleFault(const Board& board, CellSet corners, Cell plain)
{
    const HouseSet lines = housesOf(oppositeCorner(plain, corners)) & allLines;
    const DigitSet pair = board.candidates(plain);
    const Digit likelier = *std::ranges::min_element(
        pair, {}, [&](Digit digit) { return (board.placesFor(digit) & cellsOf(lines)).size(); });
    for (House line : lines)
        if (std::optional<Fault> fault = confined(board, {likelier}, line, corners))
            return fault;
    return std::nullopt;
}

} // namespace

std::optional<Fault> rectangleFault(const Lesson& lesson, const Board& board, CellSet corners)
{
    if (std::optional<Fault> fault = rectangleShapeFault(corners))
        return fault;
    if (lesson.technique == Technique::AvoidableRectangle)
        return avoidableRectangleFault(board, corners);

    const CellSet plainCorners = corners & bivalueCells(board);
    if (plainCorners.empty())
        return Fault{Fault::Kind::NoPlainCorner, corners};
    const Cell plain = *std::ranges::max_element(plainCorners, {}, [&](Cell corner) {
        return candidatesIn(board, corners, board.candidates(corner)).size();
    });
    if (std::optional<Fault> fault = hasCandidates(board, corners, board.candidates(plain)))
        return fault;
    if (lesson.technique == Technique::HiddenRectangle)
        return hiddenRectangleFault(board, corners, plain);
    return std::nullopt;
}

std::optional<Fault> graveFault(const Board& board, const CandidateSet& extras)
{
    for (Candidate extra : extras) {
        if (bivalueCells(board).contains(extra.cell))
            return countsCandidates(board, {extra.cell}, 3);
        for (House house : housesOf(extra.cell))
            if (const CellSet places = board.placesFor(extra.digit, house); places.size() <= 2)
                return Fault{Fault::Kind::NotExtra, {extra.cell}, {extra.digit}, {house}, places};
    }
    for (Cell crowded : board.openCells() - bivalueCells(board) - extras.cells())
        return countsCandidates(board, {crowded}, 2);
    return std::nullopt;
}

} // namespace crosshatch::internal
