#pragma once

#include "ui/model/collection/collection.h"
#include "ui/model/files/stored_file.h"

#include <functional>
#include <stop_token>

namespace crosshatch::internal {

struct WriteRequest {
    QString path;
    /// If given, a file at `path` with another fingerprint is left alone.
    std::optional<std::uint64_t> expectedFingerprint;
    std::function<void(int percent)> report = [](int) {};
    std::stop_token stop;
};

struct WriteResult {
    /// After any but the first, what was at the path is untouched.
    enum class Status : std::uint8_t { Written, Failed, ChangedOnDisk, WouldLose, Cancelled };

    Status status = Status::Written;
    /// Why it failed.
    QString cause;
    /// The file as it was written, or would have been.
    StoredFile file;
    /// Whether saving has left out titles, notes or bad lines.
    bool lacksText = false;
    /// Whether saving has left out entries or pencil marks.
    bool lacksProgress = false;
};

/// The format that a name asks for by its extension, if any.
std::optional<Format> formatNamedBy(const QString& path);

/// The format that the collection's own text is in, if it is one that a name can ask for.
std::optional<Format> formatOfText(const Collection& collection);
/// Whether there are titles, notes or bad lines, which only writeText() keeps.
bool holdsOtherText(const Collection& collection);

/// Joins the collection's pieces. The text is read back as it is written, and must say nothing
/// untrue of the puzzles: if the file's layout cannot hold an edit, the result is WouldLose.
WriteResult writeText(const Collection& collection, const WriteRequest& request);
/// Writes puzzles afresh, in the order given, and nothing else.
WriteResult writePuzzles(const Collection& collection, const PuzzleIndices& indices, Format format,
                         const WriteRequest& request);
/// A line for each puzzle, as `crosshatch solve` prints it.
WriteResult writeSolutions(const Collection& collection, const WriteRequest& request);

} // namespace crosshatch::internal
