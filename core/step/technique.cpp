#include "core/step/technique.h"

#include <array>

namespace crosshatch::internal {
namespace {

constexpr auto techniqueIds = std::to_array<std::string_view>({
    "hidden-single",
    "naked-single",
    "pointing",
    "claiming",
    "naked-pair",
    "x-wing",
    "hidden-pair",
    "naked-triple",
    "swordfish",
    "hidden-triple",
    "skyscraper",
    "two-string-kite",
    "turbot-fish",
    "empty-rectangle",
    "xy-wing",
    "xyz-wing",
    "w-wing",
    "unique-rectangle",
    "hidden-rectangle",
    "avoidable-rectangle",
    "finned-fish",
    "naked-quad",
    "simple-colouring",
    "remote-pair",
    "jellyfish",
    "hidden-quad",
    "bug-plus-one",
    "sue-de-coq",
    "x-chain",
    "xy-chain",
    "aic",
    "als-xz",
    "als-xy-wing",
    "als-chain",
    "forcing-chain",
    "forcing-net",
    "contradiction",
});
static_assert(techniqueIds.size() == techniqueCount + 1);

} // namespace

std::string_view techniqueId(Technique technique)
{
    return techniqueIds[static_cast<int>(technique)];
}

std::optional<Technique> techniqueFromId(std::string_view id)
{
    for (int index = 0; index < techniqueCount; ++index)
        if (techniqueIds[index] == id)
            return static_cast<Technique>(index);
    return std::nullopt;
}

} // namespace crosshatch::internal
