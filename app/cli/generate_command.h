#pragma once

#include "app/cli/invocation.h"
#include "core/generate/generator.h"

namespace crosshatch::internal {

class GenerateCommand {
    Q_DECLARE_TR_FUNCTIONS(GenerateCommand)

public:
    static Usage usage();
    static void run(Invocation& invocation);

private:
    static void printPositions(const GenerationRequest& request, Invocation& invocation);
};

} // namespace crosshatch::internal
