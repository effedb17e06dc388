#include "ui/widgets/window/undo_actions.h"

namespace crosshatch::internal {

UndoActions::UndoActions(Document& document, Attempt& attempt, QMenu* menu, QObject* parent)
    : QUndoGroup(parent)
    , m_documentStack(*document.undoStack())
    , m_attempt(attempt)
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

    for (auto signal : {&Attempt::activeChanged, &Attempt::moved})
        connect(&attempt, signal, this, [this] {
            m_editsBeforeMove = m_documentStack.index();
            chooseStack();
        });
    connect(&attempt, &Attempt::changed, this, &UndoActions::chooseStack);
    connect(&m_documentStack, &QUndoStack::indexChanged, this, &UndoActions::chooseStack);
    chooseStack();
}

/// In a game, a paste or a removal since the last move is undone first. Earlier edits are out of
/// reach, as the clues are locked.
void UndoActions::chooseStack()
{
    m_editsBeforeMove = std::min(m_editsBeforeMove, m_documentStack.index());
    const bool isForMoves = m_attempt.isActive() && m_documentStack.index() == m_editsBeforeMove;
    QUndoStack* stack = isForMoves ? m_attempt.undoStack() : &m_documentStack;
    addStack(stack);
    setActiveStack(stack);
}

} // namespace crosshatch::internal
