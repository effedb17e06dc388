#pragma once

#include "app/cli/invocation.h"

namespace crosshatch::internal {

class CheckCommand {
    Q_DECLARE_TR_FUNCTIONS(CheckCommand)

public:
    static Usage usage();
    static void run(Invocation& invocation);
};

} // namespace crosshatch::internal
