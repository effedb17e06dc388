#pragma once

#include "ui/model/workbench/board_model.h"
#include "ui/paint/board_painter.h"

#include <QTableView>

namespace crosshatch::internal {

/// The board. It is a QTableView that paints itself, which keeps Qt's accessible table.
class BoardView : public QTableView {
    Q_OBJECT

public:
    BoardView(BoardModel& model, Workbench& bench, QWidget* parent = nullptr);

    Cell cursorCell() const;
    /// Ends any selection.
    void moveCursorTo(Cell cell);
    /// Goes to the next or previous of the tool's tab stops. False if there is none.
    bool moveToTabStop(bool isNext);
    /// The cells that keys go to: the selection, or else the cursor.
    CellSet chosenCells() const;
    void select(CellSet cells, Cell cursor);
    /// Tints cells, until anything on the board changes.
    void pointOut(CellSet cells);
    /// The pencil mark that is shown at a point of the viewport.
    std::optional<Candidate> markAt(QPointF point) const;
    /// Enters a digit, or 0 for a blank, with the mode's tool.
    void type(int value);
    /// Takes back what was typed last.
    void backspace();

    const BoardState& state() const { return m_model.state(); }
    BoardPicture picture() const;
    BoardLayout boardLayout() const;
    QRect visualRect(const QModelIndex& index) const override;
    QModelIndex indexAt(const QPoint& point) const override;
    /// The whole board is always in view.
    void scrollTo(const QModelIndex& /*index*/, ScrollHint /*hint*/) override {}
    /// A typed digit is never a search.
    void keyboardSearch(const QString& /*search*/) override {}

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool focusNextPrevChild(bool isNext) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    /// Whether keys go to a cell. While steps are watched, the user has to pick one first.
    bool hasCursor() const;
    void follow(const Workbench::Change& change);
    void pressSpace();
    void moveOnFrom(Cell typed);
    bool handleEditingKey(int key);
    std::optional<Cell> destinationOf(int key) const;

    BoardModel& m_model;
    Workbench& m_bench;
    /// Empty while the cursor alone is chosen.
    CellSet m_selection;
    CellSet m_pointedOut;
    /// The cell that was typed last, until the cursor is moved some other way.
    std::optional<Cell> m_lastTyped;
    /// The digit that the user last typed or went to while solving.
    std::optional<Digit> m_chosenDigit;
    /// Whether the user has gone to a cell since the mode or the step changed.
    bool m_hasPickedCell = false;
};

} // namespace crosshatch::internal
