#include "ui/widgets/board/board_area.h"

#include <QEvent>

namespace crosshatch::internal {
namespace {

constexpr int smallestBoard = 280;

} // namespace

BoardArea::BoardArea(BoardView* board, QWidget* footer, QWidget* parent)
    : QWidget(parent)
    , m_board(board)
    , m_footer(footer)
{
    board->setParent(this);
    footer->setParent(this);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QSize BoardArea::minimumSizeHint() const
{
    return {std::max(smallestBoard, m_footer->minimumSizeHint().width()),
            smallestBoard + m_footer->sizeHint().height()};
}

bool BoardArea::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest)
        updateGeometry();
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        arrange();
    return QWidget::event(event);
}

void BoardArea::arrange()
{
    const int footerHeight = m_footer->sizeHint().height();
    const int side = std::min(width(), height() - footerHeight);
    const QRect square((width() - side) / 2, (height() - footerHeight - side) / 2, side, side);
    m_board->setGeometry(square);

    const QRect grid = BoardLayout(square).grid().toRect();
    const int footerWidth = std::max(grid.width(), m_footer->minimumSizeHint().width());
    const int left =
        std::clamp(grid.center().x() - footerWidth / 2, 0, std::max(0, width() - footerWidth));
    m_footer->setGeometry(left, square.bottom() + 1, footerWidth, footerHeight);
}

} // namespace crosshatch::internal
