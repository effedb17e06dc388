#include "core/exact/solver.h"

#include "core/board/geometry.h"
#include "core/exact/band_board.h"
#include "core/exact/matching.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

/// The cell whose digit is likeliest to have consequences: one with two candidates and many open
/// peers.
Cell mostTellingCell(const BandBoard& board)
{
    const BandBoard::OpenCells open = board.openCells();
    int best = 0;
    if (open.withTwo.empty()) {
        for (Cell cell : open.all)
            best = std::max(best, (9 - board.candidates(cell).size()) << 8 | cell.index());
    } else {
        for (Cell cell : open.withTwo)
            best = std::max(best, (peersOf(cell) & open.all).size() << 8 | cell.index());
    }
    return Cell(best & 0xff);
}

/// Steers a search that keeps failing.
///
/// A sparse grid can hide a small contradiction that propagation does not see, while a plain search
/// tries the countless ways to fill the rest. So this guide checks that every house can still be
/// completed, and guesses where guesses have failed before.
class ConflictGuide {
public:
    void blame(Cell cell) { ++m_blame[cell]; }

    /// Nothing if the board has no solution.
    std::optional<Cell> chooseCell(const BandBoard& board)
    {
        const CellSet open = board.openCells().all;
        Table<Cell, DigitSet> candidates;
        for (Cell cell : open)
            candidates[cell] = board.candidates(cell);
        for (House house : HouseSet::all())
            if (!canComplete(cellsOf(house) & open, candidates))
                return std::nullopt;

        Cell best = open.first();
        std::int64_t bestScore = 0;
        for (Cell cell : open) {
            const int choices = candidates[cell].size();
            const std::int64_t score = (m_blame[cell] + 1) * 1024 / (choices * choices);
            if (score > bestScore) {
                best = cell;
                bestScore = score;
            }
        }
        return best;
    }

private:
    bool canComplete(CellSet cells, const Table<Cell, DigitSet>& candidates)
    {
        if (canTakeDistinctDigits(cells, candidates))
            return true;
        for (Cell cell : cells)
            blame(cell);
        return false;
    }

    Table<Cell, std::int64_t> m_blame;
};

/// Depth-first search. `Sink` takes each solved board, and says whether to go on.
template <typename Sink>
class ExactSearch {
public:
    explicit ExactSearch(Sink sink)
        : m_sink(sink)
    {
    }

    void run(const Grid& puzzle, std::optional<Candidate> forbidden = {})
    {
        BandBoard board(puzzle);
        if (forbidden)
            board.remove(*forbidden);
        if (!board.propagate())
            return;
        // In a sparse grid the guide's first look costs less than one descent, and often ends it.
        if (board.openCells().all.size() < sparseOpenCells || ConflictGuide().chooseCell(board))
            explore(board);
    }

private:
    /// The hardest proper puzzles seldom need more, and are quicker without a guide.
    static constexpr int deadEndsBeforeGuide = 400;

    /// False once the sink has had enough.
    bool explore(BandBoard& board)
    {
        while (!board.isSolved()) {
            const std::optional<Cell> cell =
                m_guide ? m_guide->chooseCell(board) : mostTellingCell(board);
            if (!cell)
                return true;
            const Candidate guess{*cell, board.candidates(*cell).first()};
            BandBoard assumed = board;
            assumed.place(guess);
            if (survives(assumed, *cell) && !explore(assumed))
                return false;
            board.remove(guess);
            if (!survives(board, *cell))
                return true;
        }
        m_deadEnds = 0;
        return m_sink(board);
    }

    bool survives(BandBoard& board, Cell changed)
    {
        if (board.propagate())
            return true;
        if (m_guide)
            m_guide->blame(changed);
        else if (++m_deadEnds == deadEndsBeforeGuide)
            m_guide = ConflictGuide();
        return false;
    }

    Sink m_sink;
    /// Since the last solution.
    int m_deadEnds = 0;
    std::optional<ConflictGuide> m_guide;
};

} // namespace

Outcome solveExactly(const Grid& puzzle)
{
    Outcome outcome;
    ExactSearch([&](const BandBoard& solved) {
        if (outcome.verdict == Verdict::None)
            outcome = {Verdict::Unique, solved.solution()};
        else
            outcome.verdict = Verdict::Multiple;
        return outcome.verdict == Verdict::Unique;
    }).run(puzzle);
    return outcome;
}

std::vector<Grid> findSolutions(const Grid& puzzle, int limit)
{
    std::vector<Grid> solutions;
    if (limit > 0) {
        ExactSearch([&](const BandBoard& solved) {
            solutions.push_back(solved.solution());
            return std::ssize(solutions) < limit;
        }).run(puzzle);
    }
    return solutions;
}

bool canBeSolvedWithout(const Grid& puzzle, Candidate forbidden)
{
    bool isSolved = false;
    ExactSearch([&](const BandBoard& /*solved*/) {
        isSolved = true;
        return false;
    }).run(puzzle, forbidden);
    return isSolved;
}

} // namespace crosshatch::internal
