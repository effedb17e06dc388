#include "core/drill/seeds.h"

#include <array>

namespace crosshatch::internal {
namespace {

struct DrillSeed {
    std::string_view techniqueId;
    ExamplePosition position;
};

constexpr auto drillSeeds = std::to_array<DrillSeed>({
#include "core/drill/seeds.inc"
});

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
