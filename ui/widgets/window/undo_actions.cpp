#include "ui/widgets/window/undo_actions.h"

namespace crosshatch::internal {

void UndoActions::bind(const Actions& actions, Timeline& timeline)
{
    onTrigger(actions.undo, &timeline, [&timeline] { timeline.forUndo()->undo(); });
    onTrigger(actions.redo, &timeline, [&timeline] { timeline.forRedo()->redo(); });
    const auto refresh = [&actions, &timeline] {
        const QUndoStack* back = timeline.forUndo();
        const QUndoStack* on = timeline.forRedo();
        actions.undo->setEnabled(back != nullptr);
        actions.redo->setEnabled(on != nullptr);
        //: %1 is an edit, such as "paste"
        actions.undo->setText(back ? tr("&Undo %1").arg(back->undoText()) : tr("&Undo"));
        nameKeyInToolTip(actions.undo);
        //: %1 is an edit, such as "paste"
        actions.redo->setText(on ? tr("&Redo %1").arg(on->redoText()) : tr("&Redo"));
    };
    QObject::connect(&timeline, &Timeline::changed, &timeline, refresh);
    refresh();
}

} // namespace crosshatch::internal
