#include "ui/widgets/solve/board_gestures.h"

#include "ui/widgets/board/typed_digit.h"

#include <QMouseEvent>

namespace crosshatch::internal {
namespace {

CellSet rectangleBetween(Cell one, Cell other)
{
    CellSet cells;
    for (int row = std::min(one.row(), other.row()); row <= std::max(one.row(), other.row()); ++row)
        for (int column = std::min(one.column(), other.column());
             column <= std::max(one.column(), other.column()); ++column)
            cells.insert(Cell::at(row, column));
    return cells;
}

/// The neighbour that an arrow key points at, or at the grid's edge the cell itself.
std::optional<Cell> cellTowards(int key, Cell from)
{
    const int down = int{key == Qt::Key_Down} - int{key == Qt::Key_Up};
    const int across = int{key == Qt::Key_Right} - int{key == Qt::Key_Left};
    if (down == 0 && across == 0)
        return std::nullopt;
    return Cell::at(std::clamp(from.row() + down, 0, 8), std::clamp(from.column() + across, 0, 8));
}

} // namespace

BoardGestures::BoardGestures(BoardView& board, Workbench& bench)
    : QObject(&board)
    , m_board(board)
    , m_bench(bench)
{
    board.installEventFilter(this);
    board.viewport()->installEventFilter(this);
}

bool BoardGestures::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const auto* input = event->isInputEvent() ? static_cast<QInputEvent*>(event) : nullptr;
    if (input == nullptr || m_bench.mode() != Mode::Solve)
        return false;
    switch (input->type()) {
    case QEvent::MouseButtonPress:
        return press(*static_cast<const QMouseEvent*>(input));
    case QEvent::MouseMove:
        return drag(*static_cast<const QMouseEvent*>(input));
    case QEvent::MouseButtonRelease:
        m_dragPoint.reset();
        return true;
    case QEvent::MouseButtonDblClick:
        return doubleClick(*static_cast<const QMouseEvent*>(input));
    case QEvent::KeyPress:
        return pressKey(*static_cast<const QKeyEvent*>(input));
    default:
        return false;
    }
}

bool BoardGestures::press(const QMouseEvent& event)
{
    const std::optional<Cell> cell = m_board.boardLayout().cellAt(event.position());
    if (!cell)
        return false;
    const CellSet chosen = m_board.chosenCells();
    // The menu is about all the selected cells.
    if (event.button() != Qt::LeftButton)
        return chosen.contains(*cell);

    m_dragPoint = event.position();
    const std::optional<Candidate> mark = m_board.markAt(event.position());
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        m_board.select(chosen ^ CellSet{*cell}, *cell);
    } else if (event.modifiers().testFlag(Qt::ShiftModifier)) {
        m_board.select(chosen | rectangleBetween(m_board.cursorCell(), *cell), *cell);
    } else if (mark && m_bench.aids().brush != Colour::None) {
        m_board.moveCursorTo(*cell);
        m_bench.tool().enter({*cell}, mark->digit);
    } else {
        m_board.moveCursorTo(*cell);
    }
    return true;
}

bool BoardGestures::drag(const QMouseEvent& event)
{
    if (!m_dragPoint)
        return true;
    const BoardLayout layout = m_board.boardLayout();
    // A quick drag leaps over cells, so it is followed in short strides.
    const QLineF line(*std::exchange(m_dragPoint, event.position()), event.position());
    const int strides = 1 + static_cast<int>(4 * line.length() / layout.cellSize());
    for (int stride = 1; stride <= strides; ++stride) {
        const QPointF point = line.pointAt(static_cast<double>(stride) / strides);
        const std::optional<Cell> cell = layout.cellAt(point);
        // The rim of a cell does not count, which forgives a shaky click and allows a diagonal.
        if (cell && *cell != m_board.cursorCell()
            && QLineF(point, layout.centreOf(*cell)).length() < 0.5 * layout.cellSize())
            m_board.select(m_board.chosenCells() | *cell, *cell);
    }
    return true;
}

bool BoardGestures::doubleClick(const QMouseEvent& event)
{
    const Aids& aids = m_bench.aids();
    const std::optional<Cell> cell = m_board.boardLayout().cellAt(event.position());
    if (!cell || event.button() != Qt::LeftButton || event.modifiers() != Qt::NoModifier
        || aids.brush != Colour::None)
        return press(event);
    m_bench.game().enterLoneMarks({*cell}, aids.showsCandidates);
    return true;
}

bool BoardGestures::pressKey(const QKeyEvent& event)
{
    const Qt::KeyboardModifiers modifiers = event.modifiers() & ~Qt::KeypadModifier;
    const CellSet chosen = m_board.chosenCells();
    const Cell cursor = m_board.cursorCell();
    const std::optional<Cell> next = cellTowards(event.key(), cursor);
    if (next && modifiers == Qt::ShiftModifier && !typedValue(event))
        m_board.select(chosen | cursor | *next, *next);
    else if (next && modifiers == Qt::ControlModifier)
        m_board.select(chosen, *next);
    else if (event.key() == Qt::Key_Space && modifiers == Qt::ControlModifier)
        m_board.select(chosen ^ CellSet{cursor}, cursor);
    else
        return false;
    return true;
}

} // namespace crosshatch::internal
