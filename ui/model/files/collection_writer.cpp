#include "ui/model/files/collection_writer.h"

#include "core/exact/batch.h"
#include "core/exact/result_word.h"
#include "core/parallel/ordered_jobs.h"
#include "core/path/puzzle_outcome.h"

#include <algorithm>
#include <atomic>
#include <span>

namespace crosshatch::internal {
namespace {

std::string answersTo(const Collection& collection, std::span<const int> indices)
{
    std::vector<Grid> puzzles;
    for (int index : indices)
        if (const ItemView puzzle = collection.puzzle(index); !puzzle.hasGame())
            puzzles.push_back(puzzle.clues().unpacked());
    if (puzzles.size() == indices.size())
        return answerBatch(PuzzleRows::of(puzzles));
    // Pencil marks may be part of a puzzle, and the bulk solver takes only clues.
    std::string answers;
    for (int index : indices)
        answers += resultWord(puzzleOutcome(collection.puzzle(index).position())) + '\n';
    return answers;
}

} // namespace

WriteResult writePuzzles(const Collection& collection, const PuzzleIndices& indices, Format format,
                         const WriteRequest& request)
{
    ChunkedOutput output(request);
    PuzzleWriter writer(format);
    GamesLeftOut leftOut;
    for (int done = 0; output.continuesAt(done, std::ssize(indices)); ++done) {
        const ItemView puzzle = collection.puzzle(indices[done]);
        output.add(writer.next(request.games.positionOf(puzzle)));
        if (infoOf(format).games == GameSupport::None)
            request.games.leaveOut(puzzle, leftOut);
    }
    WriteResult result = output.finish(format);
    result.gamesLeftOut = leftOut;
    return result;
}

WriteResult writeSolutions(const Collection& collection, const PuzzleIndices& indices,
                           const WriteRequest& request)
{
    constexpr int batchSize = BulkSolver::idealCount;
    const int total = static_cast<int>(indices.size());
    const auto answersFrom = [&](int first) {
        return answersTo(collection,
                         std::span(indices).subspan(first, std::min(batchSize, total - first)));
    };

    ChunkedOutput output(request);
    std::atomic<bool> continues = output.continuesAt(0, total);
    OrderedJobs jobs(OrderedJobs::everyCore, 2);
    for (int first = 0; first < total && continues; first += batchSize)
        jobs.submit([&, first] {
            return [&, first, answers = answersFrom(first)] {
                output.add(answers);
                continues = output.continuesAt(first + batchSize, total);
            };
        });
    jobs.finish();
    return output.finish(Format::Sdm);
}

} // namespace crosshatch::internal
