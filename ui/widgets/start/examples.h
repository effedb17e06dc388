#pragma once

#include "ui/model/document/document.h"
#include "ui/widgets/common/actions.h"

namespace crosshatch::internal {

/// The built-in puzzles.
class Examples {
    Q_DECLARE_TR_FUNCTIONS(Examples)

public:
    static void bind(const Actions& actions, Document& document);
};

/// Adds a puzzle that can be had again. On its own in a new document it is no work of the user's,
/// to be asked about on leaving.
void addKnownPuzzle(Document& document, const Grid& clues, const QString& undoText);

} // namespace crosshatch::internal
