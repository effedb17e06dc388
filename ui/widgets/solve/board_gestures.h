#pragma once

#include "ui/widgets/board/board_view.h"

namespace crosshatch::internal {

/// What the mouse and the keys do on the board only in a game: selecting several cells, colouring a
/// mark by a click, and filling in a lone mark by a double click.
class BoardGestures : public QObject {
public:
    BoardGestures(BoardView& board, Workbench& bench);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    // Each returns whether it has dealt with the event.
    bool press(const QMouseEvent& event);
    bool drag(const QMouseEvent& event);
    bool doubleClick(const QMouseEvent& event);
    bool pressKey(const QKeyEvent& event);

    BoardView& m_board;
    Workbench& m_bench;
    /// Where the pointer last was, while a drag selects cells.
    std::optional<QPointF> m_dragPoint;
};

} // namespace crosshatch::internal
