#include "ui/widgets/example_actions.h"

#include "ui/widgets/menus.h"

#include <array>

namespace crosshatch::internal {

QAction* ExampleActions::add(QMenu* menu, Document& document)
{
    struct Example {
        const char* name;
        const char* text;
        std::string_view sdm;
    };
    static constexpr auto examples = std::to_array<Example>({
        {"gentleExample", QT_TR_NOOP("&Gentle"),
         "000032050305000000027904083000210090030869010060045000150403970000000602040780000"},
        {"sparseExample", QT_TR_NOOP("&Sparse"),
         "050100430004005000010908200003010070006000100070020500005401020000800600089002040"},
        {"hardExample", QT_TR_NOOP("&Beyond Singles"),
         "060050002020700900040100650000020300400809005002010000058003020004007030200080070"},
    });

    QMenu* submenu = menu->addMenu(tr("Add an E&xample"));
    for (const Example& example : examples) {
        const Position puzzle{.clues = Grid::fromSdm(example.sdm).value()};
        QObject::connect(addMenuAction(submenu, example.name, tr(example.text)),
                         &QAction::triggered, &document, [&document, puzzle] {
                             const bool isNew = document.file().path.isEmpty()
                                                && !document.isModified()
                                                && document.collection().puzzleCount() == 1
                                                && document.puzzle() == Position();
                             document.addPuzzles({puzzle}, tr("add an example"));
                             // An example on its own is no work of the user's, to be asked about on
                             // leaving.
                             if (isNew)
                                 document.undoStack()->setClean();
                         });
    }
    return submenu->actions().constFirst();
}

} // namespace crosshatch::internal
