#pragma once

#include "ui/widgets/collection/puzzle_table.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/notice_bar.h"

namespace crosshatch::internal {

/// What can be done to the puzzles selected in the list, in a menu and the list's context menu.
class CollectionActions : public QObject {
    Q_OBJECT

public:
    CollectionActions(Document& document, CollectionModel& model, PuzzleTable& table,
                      const Actions& actions, NoticeBar& notices, QObject* parent);

signals:
    void goToWanted();
    /// In the list's order.
    void exportWanted(const crosshatch::internal::PuzzleIndices& indices);

private:
    void duplicateSelection();
    PuzzleIndices risingSelection() const;
    void moveSelection(const std::function<int(int first)>& target);
    void askWhereToMove();
    void removeSelection();
    void removeRepeats();
    /// Tells of the removal with `text`, and offers to undo it.
    void remove(const PuzzleIndices& indices, const QString& text);
    void nameWhatIsExported();
    void updateEnabled();

    Document& m_document;
    CollectionModel& m_model;
    PuzzleTable& m_table;
    const Actions& m_actions;
    NoticeBar& m_notices;
    JobQueue m_jobs;
};

} // namespace crosshatch::internal
