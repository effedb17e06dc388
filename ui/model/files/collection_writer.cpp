#include "ui/model/files/collection_writer.h"

#include "core/catalogue/catalogue.h"
#include "core/exact/batch.h"
#include "core/exact/result_word.h"
#include "core/parallel/ordered_jobs.h"
#include "core/path/puzzle_outcome.h"
#include "core/rating/board_outcome.h"
#include "core/rating/typical_time.h"
#include "ui/io/formats/input_file.h"
#include "ui/model/collection/item_text.h"
#include "ui/model/collection/retitling.h"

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

std::string listingRow(int number, const ItemView& item, const std::stop_token& stop)
{
    // A spreadsheet would round 81 digits to a number, but leaves dots alone.
    std::string cells = item.clues().unpacked().toSdm();
    std::ranges::replace(cells, '0', '.');
    const Board puzzle = puzzleBoard(item.position());
    const BoardOutcome known = outcomeOf(puzzle);
    Limits limits = known.limits();
    limits.stop = stop;
    const Verdict verdict = known.outcome.verdict;
    const std::optional<Rating> rating =
        verdict == Verdict::Unique ? rate(puzzle, limits) : std::nullopt;

    std::string row = std::to_string(number) + ',' + csvField(titleOf(item)).toStdString() + ','
                      + cells + ',' + std::to_string(item.clues().clueCount()) + ','
                      + verdictId(verdict) + ',';
    if (!rating)
        return row + ",,,\r\n";
    return (row + difficultyText(rating->difficulty) + ',')
        .append(levelId(rating->level))
        .append(",")
        .append(techniqueId(rating->hardest))
        .append(",")
        .append(std::to_string(typicalSeconds(puzzle, stop).value_or(0)))
        .append("\r\n");
}

/// Whether the entries and pencil marks count as written. A format that is only for export may
/// approximate them, but one that work is saved in must give them back as they are.
bool takesGame(const FormatInfo& format, const Position& position)
{
    if (format.games != GameSupport::Approximate || !format.ownsExtension() || position.isBare())
        return format.games != GameSupport::None;
    return std::ranges::any_of(readRecords(format.write(position)), [&](const Record& record) {
        return record.position() != nullptr && *record.position() == position;
    });
}

/// Works on every core, and writes in order.
WriteResult writeInBatches(std::span<const int> indices, int batchSize, const WriteRequest& request,
                           std::string_view head,
                           const std::function<std::string(std::span<const int>)>& textOf)
{
    const int total = static_cast<int>(indices.size());
    ChunkedOutput output(request);
    output.add(head);
    std::atomic<bool> continues = output.continuesAt(0, total);
    OrderedJobs jobs(OrderedJobs::everyCore, 2);
    for (int first = 0; first < total && continues; first += batchSize)
        jobs.submit([&, first] {
            return [&, first,
                    text = textOf(indices.subspan(first, std::min(batchSize, total - first)))] {
                output.add(text);
                continues = output.continuesAt(first + batchSize, total);
            };
        });
    jobs.finish();
    return output.finish(std::nullopt);
}

} // namespace

WriteResult writePuzzles(const Collection& collection, const PuzzleIndices& indices, Format format,
                         const WriteRequest& request)
{
    ChunkedOutput output(request);
    PuzzleWriter writer(format);
    GamesLeftOut leftOut;
    bool hasTitles = false;
    for (int done = 0; output.continuesAt(done, std::ssize(indices)); ++done) {
        const ItemView puzzle = collection.puzzle(indices[done]);
        const Position position = request.games.positionOf(puzzle);
        output.add(writer.next(position, puzzle.title()));
        hasTitles = hasTitles || !puzzle.title().empty();
        if (!takesGame(infoOf(format), position))
            request.games.leaveOut(puzzle, leftOut);
    }
    WriteResult result = output.finish(format, !leftOut.fromPuzzle);
    result.gamesLeftOut = leftOut;
    result.lacksTitles = hasTitles && !infoOf(format).holdsTitles();
    return result;
}

WriteResult writeSolutions(const Collection& collection, const PuzzleIndices& indices,
                           const WriteRequest& request)
{
    return writeInBatches(indices, BulkSolver::idealCount, request, {},
                          [&](std::span<const int> batch) { return answersTo(collection, batch); });
}

WriteResult writeListing(const Collection& collection, const PuzzleIndices& indices,
                         const WriteRequest& request)
{
    constexpr int batchSize = 16;
    // Without the byte order mark, Excel takes the file for Latin-1.
    return writeInBatches(
        indices, batchSize, request,
        "\xef\xbb\xbfnumber,title,puzzle,clues,verdict,rating,level,technique,seconds\r\n",
        [&](std::span<const int> batch) {
            std::string rows;
            for (int index : batch)
                rows += listingRow(index + 1, collection.puzzle(index), request.stop);
            return rows;
        });
}

} // namespace crosshatch::internal
