#include "core/drill/seeds.h"

namespace crosshatch::internal {
namespace {

struct DrillSeed {
    std::string_view techniqueId;
    ExamplePosition position;
};

constexpr std::initializer_list<DrillSeed> drillSeeds{
#include "core/drill/seeds.inc"
};

} // namespace

std::vector<ExamplePosition> seedsOf(Technique technique)
{
    std::vector<ExamplePosition> positions;
    for (const DrillSeed& seed : drillSeeds)
        if (seed.techniqueId == techniqueId(technique))
            positions.push_back(seed.position);
    return positions;
}

} // namespace crosshatch::internal
