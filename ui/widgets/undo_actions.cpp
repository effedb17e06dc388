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
    menu->addActions({undo, redo});

    addStack(document.undoStack());
    addStack(attempt.undoStack());
    // An attempt with no moves yet leaves Undo to the paste or the deletion that came before it.
    const auto follow = [this, &document, &attempt] {
        const bool isMoving = attempt.isActive() && attempt.undoStack()->count() > 0;
        setActiveStack(isMoving ? attempt.undoStack() : document.undoStack());
    };
    connect(&attempt, &Attempt::activeChanged, this, follow);
    connect(attempt.undoStack(), &QUndoStack::indexChanged, this, follow);
    follow();
}

} // namespace crosshatch::internal
