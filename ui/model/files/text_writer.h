#pragma once

#include "ui/model/collection/collection.h"
#include "ui/model/files/chunked_output.h"

namespace crosshatch::internal {

/// Whether there are titles, comments or bad lines, which only writeText() keeps.
bool holdsOtherText(const Collection& collection);

/// Joins the collection's items. The text is read back as it is written, and must say nothing
/// untrue of the puzzles: if the file's layout cannot hold an edit, the result is WouldLose.
WriteResult writeText(const Collection& collection, const WriteRequest& request);

} // namespace crosshatch::internal
