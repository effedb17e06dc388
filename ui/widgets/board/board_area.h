#pragma once

#include "ui/widgets/board/board_view.h"

namespace crosshatch::internal {

/// Gives the board all the room that a square can use, above a footer as wide as its grid.
class BoardArea : public QWidget {
    Q_OBJECT

public:
    BoardArea(BoardView* board, QWidget* footer);

    QSize minimumSizeHint() const override;
    /// The width at which the board fills `height`, or the footer has room if that is more.
    int widthToFill(int height) const;

signals:
    void gridMoved(QPoint centre);

protected:
    bool event(QEvent* event) override;

private:
    int footerHeight() const { return m_footer->isHidden() ? 0 : m_footer->sizeHint().height(); }
    void arrange();

    BoardView* m_board;
    QWidget* m_footer;
};

} // namespace crosshatch::internal
