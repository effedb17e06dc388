#pragma once

#include "app/cli/invocation.h"

namespace crosshatch::internal {

class SolveCommand {
    Q_DECLARE_TR_FUNCTIONS(SolveCommand)

public:
    static Usage usage();
    static void run(Invocation& invocation);
};

} // namespace crosshatch::internal
