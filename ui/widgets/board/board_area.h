#pragma once

#include "ui/widgets/board/board_view.h"

namespace crosshatch::internal {

/// Gives the board all the room that a square can use, between a header and a footer as wide as its
/// grid.
class BoardArea : public QWidget {
public:
    BoardArea(QWidget* header, BoardView* board, QWidget* footer, QWidget* parent = nullptr);

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    void arrange();

    QWidget* m_header;
    BoardView* m_board;
    QWidget* m_footer;
};

} // namespace crosshatch::internal
