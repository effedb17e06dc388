#pragma once

#include "app/cli/invocation.h"

namespace crosshatch::internal {

class StepsCommand {
    Q_DECLARE_TR_FUNCTIONS(StepsCommand)

public:
    static Usage usage();
    static void run(Invocation& invocation);
};

} // namespace crosshatch::internal
