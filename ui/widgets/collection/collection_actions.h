#pragma once

#include "ui/model/listing/repeats.h"
#include "ui/widgets/collection/puzzle_table.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/notice_bar.h"

namespace crosshatch::internal {

/// What can be done to the puzzles selected in the list, and the list's menu.
class CollectionActions : public QObject {
    Q_OBJECT

public:
    CollectionActions(Document& document, const GameLinks& games, CollectionModel& model,
                      PuzzleTable& table, const Actions& actions, NoticeBar& notices,
                      QObject* parent);

private:
    void duplicateSelection();
    PuzzleIndices risingSelection() const;
    void moveSelection(const std::function<int(int first)>& target);
    void askWhereToMove();
    void removeSelection();
    /// Moves it to just above `row`.
    void dropSelection(int row);
    void keepSortedOrder();
    void askForTitle();
    void findRepeatsInBackground();
    void removeRepeats(const Repeats& repeats);
    /// Tells of the removal with `text`, and offers to undo it.
    void remove(const PuzzleIndices& indices, const QString& text);
    void updateEnabled();

    Document& m_document;
    const GameLinks& m_games;
    CollectionModel& m_model;
    PuzzleTable& m_table;
    const Actions& m_actions;
    NoticeBar& m_notices;
    JobQueue m_jobs;
};

} // namespace crosshatch::internal
