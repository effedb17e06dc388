#pragma once

#include "ui/model/listing/collection_model.h"
#include "ui/widgets/common/actions.h"

class QLabel;
class QPushButton;
class QToolButton;

namespace crosshatch::internal {

class FindField;
class NoticeBar;
class PuzzleTable;

/// The document's puzzles and problems, and the commands for them. It shows itself once there is a
/// second puzzle or a problem.
class CollectionPanel : public QWidget {
    Q_OBJECT

public:
    CollectionPanel(Document& document, GameLinks& games, const Actions& actions,
                    NoticeBar& notices, QWidget* parent = nullptr);

    CollectionModel& model() { return *m_model; }
    /// In the list's order. None unless there are several.
    PuzzleIndices severalSelected() const;
    /// Titles and SE ratings want more room.
    QSize sizeHint() const override;

signals:
    /// The user has gone to a puzzle, and needs the keyboard here no longer.
    void puzzleReached();

private:
    QLayout* createHead(QMenu* commands);
    QWidget* createCheckingBar();
    void applyFilter(int filter);
    void addPuzzle();
    void showFirstMatch();
    /// Nothing if what is typed is a search.
    std::optional<int> typedNumber() const;
    void goToTyped();
    void passOn(QKeyEvent* event);
    /// With %1 for the percentage.
    QString progressText() const;
    void refresh();

    Document& m_document;
    NoticeBar& m_notices;
    CollectionModel* m_model;
    PuzzleTable* m_table;
    QLabel* m_name;
    QLabel* m_count;
    FindField* m_find;
    /// Names the filter that is on, and lifts it.
    QPushButton* m_filter;
    QLabel* m_checkingText;
    QToolButton* m_checkingSwitch;
    bool m_hadTitles = false;
};

} // namespace crosshatch::internal
