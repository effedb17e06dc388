#include "core/techniques/pattern.h"

namespace crosshatch::internal {

std::vector<Candidate> candidatesIn(const Board& board, CellSet cells, DigitSet digits)
{
    std::vector<Candidate> candidates;
    for (Cell cell : cells)
        for (Digit digit : board.candidates(cell) & digits)
            candidates.push_back({cell, digit});
    return candidates;
}

std::vector<Candidate> candidatesIn(const Board& board, const CandidateSet& wanted)
{
    std::vector<Candidate> candidates;
    for (Cell cell : wanted.cells())
        for (Digit digit : board.candidates(cell) & wanted.digitsAt(cell))
            candidates.push_back({cell, digit});
    return candidates;
}

DigitSet digitsIn(const Board& board, CellSet cells)
{
    DigitSet digits;
    for (Cell cell : cells)
        digits |= board.candidates(cell);
    return digits;
}

CellSet placesForAny(const Board& board, DigitSet digits)
{
    CellSet places;
    for (Digit digit : digits)
        places |= board.placesFor(digit);
    return places;
}

CellSet bivalueCells(const Board& board)
{
    CellSet once;
    CellSet twice;
    CellSet thrice;
    for (Digit digit : DigitSet::all()) {
        thrice |= twice & board.placesFor(digit);
        twice |= once & board.placesFor(digit);
        once |= board.placesFor(digit);
    }
    return twice - thrice;
}

} // namespace crosshatch::internal
