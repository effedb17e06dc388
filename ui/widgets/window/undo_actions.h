#pragma once

#include "ui/model/attempt/attempt.h"

#include <QMenu>
#include <QUndoGroup>

namespace crosshatch::internal {

/// Undo and Redo, for whichever of the document and the user's attempt is being worked on.
class UndoActions : public QUndoGroup {
    Q_OBJECT

public:
    UndoActions(Document& document, Attempt& attempt, QMenu* menu, QObject* parent = nullptr);

private:
    void chooseStack();

    QUndoStack& m_documentStack;
    Attempt& m_attempt;
    int m_editsBeforeMove = 0;
};

} // namespace crosshatch::internal
