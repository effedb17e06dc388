#include "ui/model/files/collection_adder.h"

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

std::optional<WriteResult> findTaken(const WriteRequest& request)
{
    if (const QFileInfo file(request.path); !file.isFile() || file.size() == 0)
        return std::nullopt;
    if (holdsPicture(request.path))
        return refuseToWrite(request);
    const ReadSummary summary = readBlocks(
        request.path, {.keepsText = false, .take = [](auto&&...) {}, .stop = request.stop});
    using enum WriteResult::Status;
    return WriteResult{.status = request.stop.stop_requested() ? Cancelled : Taken,
                       .file = {request.path},
                       .puzzlesThere = summary.puzzles};
}

std::optional<WholeFile> readWhole(const QString& path, const std::stop_token& stop)
{
    Collection collection;
    const auto take = [&collection](SharedBlock block, const TextStyle& style, int /*percent*/) {
        collection.setStyle(style);
        collection.append(std::move(block));
    };
    const ReadSummary summary = readBlocks(path, {.take = take, .stop = stop});
    if (!summary.failure.isEmpty() || stop.stop_requested() || collection.puzzleCount() == 0)
        return std::nullopt;
    return WholeFile{collection, summary.fingerprint};
}

WriteResult addToFile(const Collection& collection, const PuzzleIndices& indices,
                      const WriteRequest& request)
{
    std::optional<WholeFile> target = readWhole(request.path, request.stop);
    if (request.stop.stop_requested())
        return {.status = WriteResult::Status::Cancelled, .file = {request.path}};
    if (!target || std::ssize(indices) > maxPuzzles - target->collection.puzzleCount())
        return refuseToWrite(request);

    // The puzzles already there keep what they have, whatever games their clues have here.
    WriteRequest adding = request;
    adding.expectedFingerprint = target->fingerprint;
    adding.games = {};
    Block added;
    for (int id = target->collection.storedItemCount(); int index : indices) {
        const ItemView puzzle = collection.puzzle(index);
        added.addPuzzle(puzzle.position(), 0, puzzle.title());
        if (const GameSnapshot::Game* game = request.games.find(puzzle))
            adding.games.add(PuzzleId(id), *game);
        ++id;
    }
    const int puzzlesThere = target->collection.puzzleCount();
    target->collection.append(share(std::move(added)));

    WriteResult result = writeText(target->collection, adding);
    result.puzzlesThere = puzzlesThere;
    if (result.status == WriteResult::Status::ChangedOnDisk)
        result.status = WriteResult::Status::Taken;
    return result;
}

} // namespace crosshatch::internal
