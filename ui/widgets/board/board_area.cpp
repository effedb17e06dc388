#include "ui/widgets/board/board_area.h"

#include <QEvent>

namespace crosshatch::internal {
namespace {

constexpr int smallestBoard = 280;

} // namespace

BoardArea::BoardArea(QWidget* header, BoardView* board, QWidget* footer, QWidget* parent)
    : QWidget(parent)
    , m_header(header)
    , m_board(board)
    , m_footer(footer)
{
    header->setParent(this);
    board->setParent(this);
    footer->setParent(this);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QSize BoardArea::minimumSizeHint() const
{
    return {std::max(smallestBoard, m_footer->minimumSizeHint().width()),
            m_header->sizeHint().height() + smallestBoard + m_footer->sizeHint().height()};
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
    QRect header({}, m_header->sizeHint().boundedTo(size()));
    const int room = height() - header.height() - footerHeight;
    const int side = std::min(width(), room);
    const QRect square((width() - side) / 2, header.height() + (room - side) / 2, side, side);
    m_board->setGeometry(square);

    const QRect grid = BoardLayout(square).grid().toRect();
    header.moveTopLeft({std::min(grid.center().x() - header.width() / 2, width() - header.width()),
                        square.top() - header.height()});
    m_header->setGeometry(header);
    const int footerWidth = std::max(grid.width(), m_footer->minimumSizeHint().width());
    const int left =
        std::clamp(grid.center().x() - footerWidth / 2, 0, std::max(0, width() - footerWidth));
    m_footer->setGeometry(left, square.bottom() + 1, footerWidth, footerHeight);
}

} // namespace crosshatch::internal
