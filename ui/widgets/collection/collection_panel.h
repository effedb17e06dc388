#pragma once

#include "ui/model/listing/collection_model.h"
#include "ui/widgets/common/actions.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QToolButton;

namespace crosshatch::internal {

class NoticeBar;
class PuzzleTable;
class SummaryDialog;

/// The document's puzzles and problems, and their part of the Puzzle menu. It shows itself once
/// there is a file or a second puzzle.
class CollectionPanel : public QWidget {
    Q_OBJECT

public:
    CollectionPanel(Document& document, GameLinks& games, const Actions& actions,
                    NoticeBar& notices, QWidget* parent = nullptr);

    CollectionModel& model() { return *m_model; }
    /// In the list's order. None unless there are several.
    PuzzleIndices severalSelected() const;
    QSize sizeHint() const override;

signals:
    /// The user has gone to a puzzle, and needs the keyboard here no longer.
    void puzzleReached();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* createHead();
    QWidget* createCheckingBar();
    void applyFilter();
    void showFirstMatch();
    void showSummary();
    /// Nothing if what is typed is a search.
    std::optional<int> typedNumber() const;
    void goToTyped();
    void passOn(QKeyEvent* event);
    void refresh();

    Document& m_document;
    NoticeBar& m_notices;
    CollectionModel* m_model;
    PuzzleTable* m_table;
    QLabel* m_name;
    QLabel* m_count;
    QLineEdit* m_goTo;
    QComboBox* m_filter;
    QLabel* m_checkingText;
    QToolButton* m_checkingSwitch;
    SummaryDialog* m_summary = nullptr;
};

} // namespace crosshatch::internal
