#pragma once

#include "ui/model/workbench/timeline.h"
#include "ui/widgets/common/actions.h"

namespace crosshatch::internal {

/// Undo and Redo, which say what they would do.
class UndoActions {
    Q_DECLARE_TR_FUNCTIONS(UndoActions)

public:
    static void bind(const Actions& actions, Timeline& timeline);
};

} // namespace crosshatch::internal
