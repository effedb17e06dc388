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

} // namespace crosshatch::internal
