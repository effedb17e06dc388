#pragma once

#include "ui/model/listing/collection_model.h"
#include "ui/widgets/collection/row_table.h"

namespace crosshatch::internal {

/// The list of puzzles. Its current row and the document's current puzzle follow one another.
class PuzzleTable : public RowTable {
    Q_OBJECT

public:
    PuzzleTable(Document& document, CollectionModel& model, QWidget* parent = nullptr);

    /// In the list's order. With nothing selected, the current puzzle unless the filter hides it.
    PuzzleIndices selectedPuzzles() const;
    void selectRows(int first, int count);
    /// Goes `distance` rows from the current puzzle, as far as there are any.
    void step(int distance);

signals:
    /// One row was picked by a plain click.
    void rowClicked();

protected:
    void selectionChanged(const QItemSelection& selected,
                          const QItemSelection& deselected) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void focusInEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    bool hasSeveralSelected() const;
    void followDocument(bool scrolls);
    void fitColumns();

    Document& m_document;
    CollectionModel& m_model;
    /// The current row is being moved by something other than the user's choice.
    bool m_following = false;
    /// The current puzzle is being chosen in this list.
    bool m_leading = false;
    /// Whether the current row was in view before the rows changed places.
    bool m_wasInView = false;
};

} // namespace crosshatch::internal
