#pragma once

#include "app/cli/invocation.h"

namespace crosshatch::internal {

class RateCommand {
    Q_DECLARE_TR_FUNCTIONS(RateCommand)

public:
    static Usage usage();
    static void run(Invocation& invocation);
};

} // namespace crosshatch::internal
