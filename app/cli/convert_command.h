#pragma once

#include "app/cli/invocation.h"

namespace crosshatch::internal {

class ConvertCommand {
    Q_DECLARE_TR_FUNCTIONS(ConvertCommand)

public:
    static Usage usage();
    static void run(Invocation& invocation);
};

} // namespace crosshatch::internal
