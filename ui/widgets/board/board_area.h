#pragma once

#include "ui/widgets/board/board_view.h"

namespace crosshatch::internal {

/// Gives the board all the room that a square can use, above some rows as wide as its grid.
class BoardArea : public QWidget {
    Q_OBJECT

public:
    BoardArea(BoardView* board, std::initializer_list<QWidget*> rows, QWidget* parent = nullptr);

    QSize minimumSizeHint() const override;

signals:
    void gridMoved(QPoint centre);

protected:
    bool event(QEvent* event) override;

private:
    void arrange();

    BoardView* m_board;
    QWidget* m_footer = new QWidget(this);
};

} // namespace crosshatch::internal
