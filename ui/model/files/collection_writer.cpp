#include "ui/model/files/collection_writer.h"

#include "core/exact/batch.h"

#include <QtConcurrentRun>

#include <deque>

namespace crosshatch::internal {

WriteResult writePuzzles(const Collection& collection, const PuzzleIndices& indices, Format format,
                         const WriteRequest& request)
{
    ChunkedOutput output(request);
    PuzzleWriter writer(format);
    bool hasGame = false;
    for (int done = 0; output.continuesAt(done, std::ssize(indices)); ++done) {
        const ItemView puzzle = collection.puzzle(indices[done]);
        output.add(writer.next(puzzle.position()));
        hasGame = hasGame || puzzle.hasGame();
    }
    WriteResult result = output.finish(format);
    result.lacksGames = hasGame && format == Format::Sdm;
    return result;
}

WriteResult writeSolutions(const Collection& collection, const WriteRequest& request)
{
    constexpr int batchSize = BulkSolver::idealCount;
    const int total = collection.puzzleCount();
    const auto answersFrom = [&](int first) {
        std::vector<Grid> puzzles;
        for (int index = first; index < std::min(first + batchSize, total); ++index)
            puzzles.push_back(collection.puzzle(index).clues().unpacked());
        return answerBatch(PuzzleRows::of(puzzles));
    };

    ChunkedOutput output(request);
    QThreadPool pool;
    // Enough batches ahead of the file to keep every thread busy, and no more.
    std::deque<QFuture<std::string>> ahead;
    for (int started = 0, written = 0; output.continuesAt(written, total); written += batchSize) {
        for (; started < total && std::ssize(ahead) < 2 * pool.maxThreadCount();
             started += batchSize)
            ahead.push_back(QtConcurrent::run(&pool, answersFrom, started));
        output.add(ahead.front().takeResult());
        ahead.pop_front();
    }
    return output.finish(Format::Sdm);
}

} // namespace crosshatch::internal
