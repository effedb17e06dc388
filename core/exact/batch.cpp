#include "core/exact/batch.h"

#include "core/exact/result_word.h"

#include <cstring>
#include <mutex>

namespace crosshatch::internal {
namespace {

/// Setting up a solver's memory takes longer than a batch of easy puzzles, so solvers are kept. Not
/// in a thread_local, which MinGW frees before it calls the destructor.
class SolverPool {
public:
    std::unique_ptr<BulkSolver> take()
    {
        const std::scoped_lock lock(m_mutex);
        if (m_idle.empty())
            return BulkSolver::create();
        std::unique_ptr<BulkSolver> solver = std::move(m_idle.back());
        m_idle.pop_back();
        return solver;
    }

    void giveBack(std::unique_ptr<BulkSolver> solver)
    {
        const std::scoped_lock lock(m_mutex);
        m_idle.push_back(std::move(solver));
    }

private:
    std::mutex m_mutex;
    std::vector<std::unique_ptr<BulkSolver>> m_idle;
};

/// Fills `solutions` with one SolutionLine a puzzle.
std::vector<Verdict> solveBatch(PuzzleRows puzzles, std::string& solutions)
{
    std::vector<Verdict> verdicts(puzzles.count);
    solutions.resize(puzzles.count * sizeof(SolutionLine));
    const BulkTask task{puzzles, verdicts.data(),
                        reinterpret_cast<SolutionLine*>(solutions.data())};
    if (puzzles.count == 1) {
        task.solveAlone(0);
    } else {
        static SolverPool pool;
        std::unique_ptr<BulkSolver> solver = pool.take();
        solver->solve(task);
        pool.giveBack(std::move(solver));
    }
    return verdicts;
}

} // namespace

std::vector<Verdict> judgeBatch(PuzzleRows puzzles)
{
    std::string solutions;
    return solveBatch(puzzles, solutions);
}

std::string answerBatch(PuzzleRows puzzles)
{
    static const std::string noneLine = resultWord({Verdict::None}) + '\n';
    static const std::string multipleLine = resultWord({Verdict::Multiple}) + '\n';
    std::string text;
    const std::vector<Verdict> verdicts = solveBatch(puzzles, text);

    // Words are shorter than solutions, so the lines can close up in place.
    char* end = text.data();
    for (std::size_t index = 0; index < verdicts.size(); ++index) {
        std::string_view line(&text[index * sizeof(SolutionLine)], sizeof(SolutionLine));
        if (verdicts[index] != Verdict::Unique)
            line = verdicts[index] == Verdict::None ? noneLine : multipleLine;
        if (line.data() != end)
            std::memmove(end, line.data(), line.size());
        end += line.size();
    }
    text.resize(end - text.data());
    return text;
}

} // namespace crosshatch::internal
