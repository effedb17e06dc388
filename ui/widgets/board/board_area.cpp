#include "ui/widgets/board/board_area.h"

#include <QEvent>
#include <QVBoxLayout>

namespace crosshatch::internal {
namespace {

constexpr int smallestBoard = 200;
/// The rows below a smaller board are wider than its grid, where there is room.
constexpr int roomyFooter = 420;

} // namespace

BoardArea::BoardArea(BoardView* board, std::initializer_list<QWidget*> rows, QWidget* parent)
    : QWidget(parent)
    , m_board(board)
{
    board->setParent(this);
    auto* layout = new QVBoxLayout(m_footer);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    for (QWidget* row : rows)
        layout->addWidget(row);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QSize BoardArea::minimumSizeHint() const
{
    return {smallestBoard + 40, smallestBoard + m_footer->sizeHint().height()};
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
    const int footerHeight = m_footer->sizeHint().height();
    const int side = std::min(width(), height() - footerHeight);
    const QRect square((width() - side) / 2, 0, side, side);
    m_board->setGeometry(square);

    const QRect grid = BoardLayout(square).grid().toRect();
    const int footerWidth = std::max(grid.width(), std::min(roomyFooter, width()));
    const int left = std::clamp(grid.center().x() - footerWidth / 2, 0, width() - footerWidth);
    m_footer->setGeometry(left, square.bottom() + 1, footerWidth, footerHeight);
    emit gridMoved(grid.center());
}

} // namespace crosshatch::internal
