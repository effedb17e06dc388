#pragma once

#include "ui/model/collection/collection.h"
#include "ui/model/files/chunked_output.h"

namespace crosshatch::internal {

// Writing to a path at which there is a file already. These block, so they are for jobs.

bool holdsPicture(const QString& path);

/// Nothing if the path is free, or has only an empty file. Else the answer to a request to write
/// there without leave. A bare puzzle that `replacement` has too is not at stake.
std::optional<WriteResult> findTaken(const WriteRequest& request,
                                     const Collection& replacement = {});

/// Adds puzzles at the end of the file, in its layout, and leaves all else in it as it is.
/// The result has the `joined` collection.
WriteResult addToFile(const Collection& collection, const PuzzleIndices& indices,
                      const WriteRequest& request);

} // namespace crosshatch::internal
