#pragma once

#include "ui/model/collection/collection_model.h"
#include "ui/widgets/collection/row_table.h"

namespace crosshatch::internal {

/// The list of puzzles. Its current row and the document's current puzzle follow one another.
class PuzzleTable : public RowTable {
    Q_OBJECT

public:
    PuzzleTable(Document& document, CollectionModel& model, QWidget* parent = nullptr);

    /// In the list's order. With nothing selected, the current puzzle.
    PuzzleIndices selectedPuzzles() const;
    void selectRows(int first, int count);
    /// Goes `distance` rows from the current puzzle, as far as there are any.
    void step(int distance);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void focusInEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void followDocument(bool scrolls);
    void fitColumns();

    Document& m_document;
    CollectionModel& m_model;
    /// The current row is being moved by something other than the user's choice.
    bool m_following = false;
    /// The current puzzle is being chosen in this list.
    bool m_leading = false;
};

} // namespace crosshatch::internal
