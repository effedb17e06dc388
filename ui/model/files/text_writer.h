#pragma once

#include "ui/model/collection/collection.h"
#include "ui/model/files/chunked_output.h"

namespace crosshatch::internal {

/// Whether writeText() puts titles into a file of this name. An .sdm or .ss file that came without
/// any stays as other programs need it.
bool holdsTitles(const QString& path, const Collection& collection);

/// Whether there are comments or bad lines, which only writeText() keeps.
bool holdsOtherText(const Collection& collection);

/// Whether the layout of the text has a place for a new puzzle.
bool takesNewPuzzles(const Collection& collection);

/// Joins the collection's items. If the file's layout cannot hold an edit, the result is WouldLose:
/// the text must keep to the rules of file_structure.h, and pass a ReadBackCheck.
WriteResult writeText(const Collection& collection, const WriteRequest& request);

} // namespace crosshatch::internal
