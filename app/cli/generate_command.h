#pragma once

#include "app/cli/invocation.h"

namespace crosshatch::internal {

class GenerateCommand {
    Q_DECLARE_TR_FUNCTIONS(GenerateCommand)

public:
    static Usage usage();
    static void run(Invocation& invocation);
};

} // namespace crosshatch::internal
