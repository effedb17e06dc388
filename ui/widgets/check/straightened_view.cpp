#include "ui/widgets/check/straightened_view.h"

#include "ui/paint/check_painter.h"

#include <QMouseEvent>

namespace crosshatch::internal {

StraightenedView::StraightenedView(Workbench& bench, BoardView& board)
    : m_bench(bench)
    , m_board(board)
{
    setAccessibleName(tr("The picture, straightened"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&bench, &Workbench::changed, this, qOverload<>(&QWidget::update));
    connect(board.selectionModel(), &QItemSelectionModel::currentChanged, this,
            qOverload<>(&QWidget::update));
}

void StraightenedView::paintEvent(QPaintEvent* /*event*/)
{
    const PicturedPuzzle* pictured = m_bench.checkTool().pictured();
    if (pictured == nullptr)
        return;
    QPainter painter(this);
    const BoardLayout cells = cellLayout();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(cells.grid(), pictured->reading.straightened);

    Canvas canvas(painter, cells, Theme::of(palette()), font());
    // All in two colours, as the picture may be of either.
    const CheckMarks marks = m_bench.checkTool().marks();
    for (Cell cell : marks.all())
        canvas.outline({cell}, canvas.pen(canvas.theme().paper, 0.1), 0.06);
    paintCheckMarks(canvas, marks);
    canvas.outline({m_board.cursorCell()}, canvas.pen(canvas.theme().paper, 0.14));
    canvas.outline({m_board.cursorCell()}, canvas.pen(canvas.theme().ink(Ink::Focus), 0.07));
}

void StraightenedView::mousePressEvent(QMouseEvent* event)
{
    if (const std::optional<Cell> cell = cellLayout().cellAt(event->position())) {
        m_board.moveCursorTo(*cell);
        m_board.setFocus();
    }
}

BoardLayout StraightenedView::cellLayout() const
{
    return BoardLayout(rect(), BoardLayout::Labels::Hidden, 1 / devicePixelRatio());
}

} // namespace crosshatch::internal
