#include "tests/support/answers.h"

namespace crosshatch::internal {
namespace {

template <typename Items>
auto& randomItemOf(Items& items, Random& random)
{
    return items[random.below(static_cast<int>(items.size()))];
}

/// Mostly a neighbour of `near`, as a learner's slips are.
Cell cellNear(Cell near, CellSet among, Random& random)
{
    const CellSet neighbours = among & peersOf(near);
    return random.memberOf(neighbours.empty() || random.below(4) == 0 ? among : neighbours);
}

/// Moves the marks of one row or column to another, which keeps the shape of most patterns.
CellSet withLineMoved(CellSet cells, Random& random)
{
    const Cell from = random.memberOf(cells);
    const int to = random.below(9);
    const bool isRow = random.below(2) == 0;
    CellSet moved;
    for (Cell cell : cells)
        moved.insert(
            isRow ? Cell::at(cell.row() == from.row() ? to : cell.row(), cell.column())
                  : Cell::at(cell.row(), cell.column() == from.column() ? to : cell.column()));
    return moved;
}

CellSet cellsWithSlip(CellSet cells, CellSet among, Random& random)
{
    if (cells.empty())
        return {random.memberOf(among)};
    const Cell slipped = random.memberOf(cells);
    const Cell other = cellNear(slipped, among, random);
    const std::array slips{cells - slipped, cells | other, (cells - slipped) | other,
                           withLineMoved(cells, random)};
    return randomItemOf(slips, random);
}

void slipInStrand(Strand& strand, const Board& board, Random& random)
{
    if (strand.empty())
        return;
    if (random.below(3) == 0) {
        strand.resize(random.below(static_cast<int>(strand.size())));
        return;
    }
    Candidates& statement = randomItemOf(strand, random);
    const Cell cell = statement.cells.first();
    if (random.below(3) == 0)
        statement = {{cell}, random.memberOf(board.candidates(cell))};
    else
        statement.cells = {cellNear(cell, board.placesFor(statement.digit), random)};
}

} // namespace

Answer withSlip(Answer answer, const Lesson& lesson, const Board& board, Random& random)
{
    const DigitSet digits = answer.markedDigits();
    if (lesson.marking == Marking::Digit) {
        answer.candidates = {{random.memberOf(board.openCells())}, {Digit(random.below(9))}};
    } else if (lesson.marking == Marking::Candidates && (digits.empty() || random.below(6) == 0)) {
        answer.candidates.insert(randomCandidate(board, random));
    } else if (lesson.marking == Marking::Candidates) {
        const CellSet places = board.placesFor(random.memberOf(digits));
        answer.candidates =
            CandidateSet(cellsWithSlip(answer.markedCells(), places, random), digits)
            & CandidateSet(board);
    } else if (lesson.marking == Marking::Cells) {
        answer.cells = cellsWithSlip(answer.cells, board.openCells(), random);
    } else if (lesson.marking == Marking::Sets) {
        CellSet& set = randomItemOf(answer.sets, random);
        set = cellsWithSlip(set, board.openCells(), random);
    } else {
        slipInStrand(randomItemOf(answer.strands, random), board, random);
    }
    return answer;
}

Candidate randomCandidate(const Board& board, Random& random)
{
    const Cell cell = random.memberOf(board.openCells());
    return {cell, random.memberOf(board.candidates(cell))};
}

} // namespace crosshatch::internal
