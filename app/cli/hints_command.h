#pragma once

#include "app/cli/invocation.h"
#include "core/step/step.h"

namespace crosshatch::internal {

class HintsCommand {
    Q_DECLARE_TR_FUNCTIONS(HintsCommand)

public:
    static Usage usage();
    static void run(Invocation& invocation);

private:
    static TechniqueSet chosenTechniques(const Invocation& invocation);
    static std::string hintsText(const Position& position, TechniqueSet techniques);
};

} // namespace crosshatch::internal
