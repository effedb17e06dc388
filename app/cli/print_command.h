#pragma once

#include "app/cli/invocation.h"

namespace crosshatch::internal {

class PrintCommand {
    Q_DECLARE_TR_FUNCTIONS(PrintCommand)

public:
    static Usage usage();
    static void run(Invocation& invocation);
};

} // namespace crosshatch::internal
