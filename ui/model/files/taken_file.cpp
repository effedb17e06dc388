#include "ui/model/files/taken_file.h"

#include "ui/model/files/block_reader.h"
#include "ui/model/files/text_writer.h"
#include "ui/picture/picture_kind.h"

#include <QFile>
#include <QFileInfo>

namespace crosshatch::internal {

bool holdsPicture(const QString& path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
           && isPicture(file.read(pictureHeadBytes));
}

std::optional<WriteResult> findTaken(const WriteRequest& request, const Collection& replacement)
{
    if (const QFileInfo file(request.path); !file.isFile() || file.size() == 0)
        return std::nullopt;
    if (holdsPicture(request.path))
        return refuseToWrite(request);
    std::vector<PackedGrid> kept(replacement.puzzleCount());
    for (int index = 0; index < replacement.puzzleCount(); ++index)
        kept[index] = replacement.puzzle(index).clues();
    std::ranges::sort(kept);
    int atStake = 0;
    // The start of the file shows whether it is a table.
    Collection start;
    bool hasEmbedded = false;
    const auto count = [&](const SharedBlock& block, const TextStyle& style, int /*percent*/) {
        hasEmbedded = hasEmbedded || block->hasEmbeddedPuzzles;
        if (start.puzzleCount() == 0) {
            start.setStyle(style);
            start.append(block);
        }
        for (std::uint32_t index = 0; index < block->clues.size(); ++index)
            if (block->games.contains(index)
                || !std::ranges::binary_search(kept, block->clues[index]))
                ++atStake;
    };
    const ReadSummary summary = readBlocks(request.path, {.take = count, .stop = request.stop});
    using enum WriteResult::Status;
    return WriteResult{.status = request.stop.stop_requested() ? Cancelled : Taken,
                       .file = {request.path},
                       .puzzlesThere = summary.puzzles,
                       .puzzlesAtStake = atStake,
                       .takesMore = !hasEmbedded && takesNewPuzzles(start)};
}

WriteResult addToFile(const Collection& collection, const PuzzleIndices& indices,
                      const WriteRequest& request)
{
    Collection joined;
    const auto take = [&joined](SharedBlock block, const TextStyle& style, int /*percent*/) {
        joined.setStyle(style);
        joined.append(std::move(block));
    };
    const ReadSummary there = readBlocks(request.path, {.take = take, .stop = request.stop});
    if (request.stop.stop_requested())
        return {.status = WriteResult::Status::Cancelled, .file = {request.path}};
    if (!there.failure.isEmpty() || joined.puzzleCount() == 0
        || std::ssize(indices) > maxPuzzles - there.puzzles)
        return refuseToWrite(request);

    // The puzzles already there keep what they have, whatever games their clues have here.
    WriteRequest adding = request;
    adding.expectedFingerprint = there.fingerprint;
    adding.games = {};
    Block added;
    for (int id = joined.storedItemCount(); int index : indices) {
        const ItemView puzzle = collection.puzzle(index);
        added.addPuzzle(puzzle.position(), 0, puzzle.title());
        if (const GameSnapshot::Game* game = request.games.find(puzzle))
            adding.games.add(PuzzleId(id), *game);
        ++id;
    }
    joined.append(share(std::move(added)));

    WriteResult result = writeText(joined, adding);
    result.puzzlesThere = result.puzzlesAtStake = there.puzzles;
    result.joined = joined;
    if (result.status == WriteResult::Status::ChangedOnDisk)
        result.status = WriteResult::Status::Taken;
    return result;
}

} // namespace crosshatch::internal
