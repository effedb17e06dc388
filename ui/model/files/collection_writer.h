#pragma once

#include "ui/model/collection/collection.h"
#include "ui/model/files/chunked_output.h"

namespace crosshatch::internal {

/// Writes puzzles afresh, in the order given, and nothing else.
WriteResult writePuzzles(const Collection& collection, const PuzzleIndices& indices, Format format,
                         const WriteRequest& request);
/// A line for each puzzle, as `crosshatch solve` prints it.
WriteResult writeSolutions(const Collection& collection, const PuzzleIndices& indices,
                           const WriteRequest& request);

/// CSV with a row for each puzzle: its number, title, clues, verdict, rating and typical time.
WriteResult writeListing(const Collection& collection, const PuzzleIndices& indices,
                         const WriteRequest& request);

} // namespace crosshatch::internal
