#pragma once

#include "ui/model/document/document.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/files/file_actions.h"

namespace crosshatch::internal {

/// The built-in puzzles.
class Examples {
    Q_DECLARE_TR_FUNCTIONS(Examples)

public:
    static void bind(const Actions& actions, Document& document);
};

/// Shows a puzzle that belongs to no file. It takes the place of the document, unless that is
/// unsaved work in no file, which it joins. False if the user would rather keep the open file.
bool showOnItsOwn(FileActions& files, const Grid& clues, const QString& undoText);

} // namespace crosshatch::internal
