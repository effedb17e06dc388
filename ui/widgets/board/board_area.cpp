#include "ui/widgets/board/board_area.h"

#include <QEvent>

namespace crosshatch::internal {
namespace {

constexpr int smallestBoard = 200;
/// The player keeps its speed and a usable scrubber at this width.
constexpr int narrowestFooter = 320;
/// The footer of a smaller board is wider than its grid, where there is room.
constexpr int roomyFooter = 420;

} // namespace

BoardArea::BoardArea(BoardView* board, QWidget* footer)
    : m_board(board)
    , m_footer(footer)
{
    board->setParent(this);
    footer->setParent(this);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QSize BoardArea::minimumSizeHint() const
{
    return {smallestBoard + 40, smallestBoard + footerHeight()};
}

int BoardArea::widthToFill(int height) const
{
    return std::max(narrowestFooter, height - footerHeight());
}

bool BoardArea::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest)
        updateGeometry();
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move
        || event->type() == QEvent::LayoutRequest)
        arrange();
    return QWidget::event(event);
}

void BoardArea::arrange()
{
    const int side = std::min(width(), height() - footerHeight());
    const QRect square((width() - side) / 2, 0, side, side);
    m_board->setGeometry(square);

    const QRect grid = BoardLayout(square).grid().toRect();
    const int footerWidth = std::max(grid.width(), std::min(roomyFooter, width()));
    const int left = std::clamp(grid.center().x() - footerWidth / 2, 0, width() - footerWidth);
    m_footer->setGeometry(left, square.bottom() + 1, footerWidth, footerHeight());
    emit gridMoved(grid.center());
}

} // namespace crosshatch::internal
