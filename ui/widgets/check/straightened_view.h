#pragma once

#include "ui/widgets/board/board_view.h"

namespace crosshatch::internal {

/// The picture that the puzzle was read from, cell for cell, with the board's marks and cursor.
class StraightenedView : public QWidget {
    Q_OBJECT

public:
    StraightenedView(Workbench& bench, BoardView& board);

    QSize minimumSizeHint() const override { return {210, 210}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    BoardLayout cellLayout() const;

    Workbench& m_bench;
    BoardView& m_board;
};

} // namespace crosshatch::internal
