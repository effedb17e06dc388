#include "ui/widgets/start/examples.h"

#include <array>

namespace crosshatch::internal {
namespace {

/// Made by the generator, one for each level.
constexpr std::array<std::string_view, levelCount> examplePuzzles{
    "000032050305000000027904083000210090030869010060045000150403970000000602040780000",
    "000009402020000800000700016007040200400207008002010500670004000009000050805300000",
    "000000100000730004005102089072000000590070062000000530680203900300045000001000000",
    "000017809100006207004000000000050904020000050806090000000000700607900005508730000",
    "038590000910008004005060000800000400590000062004000007000010900300600018000087620",
};

} // namespace

void Examples::bind(const Actions& actions, Document& document)
{
    for (int level = 0; level < levelCount; ++level)
        onTrigger(actions.examples[level], &document, [&document, level] {
            document.addKnownPuzzle(Grid::fromSdm(examplePuzzles[level]).value(),
                                    tr("add an example"));
        });
}

} // namespace crosshatch::internal
