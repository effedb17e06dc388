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
    bool hasSeveralSelected() const;
    void selectRows(int first, int count);
    /// Selects the current puzzle alone.
    void followDocument(bool scrolls);
    /// Goes `distance` rows from the current puzzle, as far as there are any.
    void step(int distance);
    void showSeRatings(bool shows);

signals:
    void removalWanted();
    void playWanted();
    /// A key that has no use in the list, and may have one on the board.
    void keyPassedOn(QKeyEvent* event);

protected:
    void selectionChanged(const QItemSelection& selected,
                          const QItemSelection& deselected) override;
    void keyPressEvent(QKeyEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void focusInEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    /// Enough for the column's title and for each of `texts`.
    int widthFor(int column, const QStringList& texts) const;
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
