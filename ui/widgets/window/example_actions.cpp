#include "ui/widgets/window/example_actions.h"

#include "ui/text/rating_names.h"
#include "ui/widgets/common/menus.h"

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

void addExample(Document& document, std::string_view sdm)
{
    const bool isNew = document.file().path.isEmpty() && !document.isModified()
                       && document.collection().puzzleCount() == 1
                       && document.puzzle() == Position();
    document.addPuzzles({{Grid::fromSdm(sdm).value()}}, ExampleActions::tr("add an example"));
    // An example on its own is no work of the user's, to be asked about on leaving.
    if (isNew)
        document.undoStack()->setClean();
}

} // namespace

QAction* ExampleActions::add(QMenu* menu, Document& document)
{
    QMenu* submenu = menu->addMenu(tr("Add an E&xample"));
    for (int index = 0; index < levelCount; ++index) {
        const auto level = static_cast<Level>(index);
        const std::string name = std::string(levelId(level)) + "Example";
        QObject::connect(addMenuAction(submenu, name.c_str(), RatingNames::level(level)),
                         &QAction::triggered, &document,
                         [&document, index] { addExample(document, examplePuzzles[index]); });
    }
    return submenu->actions().constFirst();
}

} // namespace crosshatch::internal
