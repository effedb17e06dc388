#pragma once

#include <QHash>
#include <QUndoStack>

#include <vector>

namespace crosshatch::internal {

/// One Undo and one Redo over two histories: the document's, and that of the mode's tool. In a game
/// they differ, and a move and a change to the collection are undone in the order in which they
/// were made.
class Timeline : public QObject {
    Q_OBJECT

public:
    explicit Timeline(QUndoStack& documentHistory);

    /// Going from the document's history to another puts the document's edits so far out of reach,
    /// which keeps the clues locked.
    void setToolHistory(QUndoStack* history);

    /// The history that has the next thing to undo or to redo, or null.
    QUndoStack* forUndo() const { return latest(-1); }
    QUndoStack* forRedo() const { return latest(0); }

signals:
    void changed();

private:
    struct Track {
        int index = 0;
        /// For each command, when it was last done or undone.
        std::vector<int> times;
    };

    void track(QUndoStack* history);
    /// Compares the commands that lie `offset` from each history's index.
    QUndoStack* latest(int offset) const;

    QUndoStack* m_document;
    QUndoStack* m_tool;
    QHash<const QUndoStack*, Track> m_tracks;
    int m_now = 1;
    int m_lockedAt = 0;
};

} // namespace crosshatch::internal
