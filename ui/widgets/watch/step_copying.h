#pragma once

#include "ui/model/workbench/workbench.h"
#include "ui/widgets/common/actions.h"

namespace crosshatch::internal {

/// Copy Step and Copy All Steps, in words and in notation.
void bindStepCopying(const Actions& actions, Workbench& bench);

} // namespace crosshatch::internal
