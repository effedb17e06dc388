#pragma once

#include "ui/model/workbench/workbench.h"
#include "ui/widgets/common/actions.h"

namespace crosshatch::internal {

/// What follows the end of a path: the next puzzle, or all the rest, in the order of the list.
class PlayingOn : public QObject {
    Q_OBJECT

public:
    PlayingOn(Workbench& bench, const Actions& actions, QObject* parent);

    /// Enabled at the end of a path, if there is a next puzzle.
    QList<QAction*> offers() const { return {m_next, m_allTheRest}; }

private:
    bool canGoOn() const;
    void playNext();

    Workbench& m_bench;
    const Actions& m_actions;
    QAction* m_next = new QAction(tr("Next Puzzle"), this);
    QAction* m_allTheRest = new QAction(tr("Play All the Rest"), this);
    /// Leaves the finished grid in view for a moment.
    QTimer m_rest;
};

} // namespace crosshatch::internal
