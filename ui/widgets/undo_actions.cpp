#include "ui/widgets/undo_actions.h"

namespace crosshatch::internal {

UndoActions::UndoActions(Document& document, Attempt& attempt, QMenu* menu, QObject* parent)
    : QUndoGroup(parent)
{
    QAction* undo = createUndoAction(menu, tr("&Undo"));
    undo->setObjectName("undo");
    undo->setShortcut(QKeySequence::Undo);
    QAction* redo = createRedoAction(menu, tr("&Redo"));
    redo->setObjectName("redo");
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    for (auto [action, name] : {std::pair{undo, tr("&Undo")}, {redo, tr("&Redo")}})
        action->setData(name);
    menu->addActions({undo, redo});

    addStack(document.undoStack());
    const auto follow = [this, &document, &attempt] {
        QUndoStack* stack = attempt.isActive() ? attempt.undoStack() : document.undoStack();
        addStack(stack);
        setActiveStack(stack);
    };
    connect(&attempt, &Attempt::activeChanged, this, follow);
    connect(&attempt, &Attempt::changed, this, follow);
    // Even in a game, a paste or a removal can be undone until the next move.
    connect(document.undoStack(), &QUndoStack::indexChanged, this,
            [this, &document] { setActiveStack(document.undoStack()); });
    follow();
}

} // namespace crosshatch::internal
