#include "ui/widgets/board/board_view.h"

#include "ui/widgets/board/typed_digit.h"

#include <QHeaderView>

namespace crosshatch::internal {

BoardView::BoardView(BoardModel& model, Playback& playback, QWidget* parent)
    : QTableView(parent)
    , m_model(model)
    , m_playback(playback)
{
    setModel(&model);
    setAccessibleName(tr("Sudoku board"));
    setFrameShape(NoFrame);
    setSelectionMode(SingleSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setLayoutDirection(Qt::LeftToRight);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(1);
        header->setSectionResizeMode(QHeaderView::Stretch);
    }

    connect(&playback, &Playback::momentChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&playback, &Playback::stateChanged, this, [this] {
        m_cursorMovedDuringStep = false;
        viewport()->update();
    });
    connect(&model, &BoardModel::cellEdited, this, &BoardView::moveCursorTo);
    connect(&model, &BoardModel::puzzleReplaced, this, [this] { moveCursorTo(Cell(0)); });
    moveCursorTo(Cell(0));
}

Cell BoardView::cursorCell() const
{
    return currentIndex().isValid() ? BoardModel::cellOf(currentIndex()) : Cell(0);
}

void BoardView::moveCursorTo(Cell cell)
{
    setCurrentIndex(m_model.indexOf(cell));
    m_lastTyped.reset();
    if (const std::optional<Digit> digit = m_model.state().digits[cell];
        digit && m_model.isSolving())
        m_chosenDigit = digit;
    m_cursorMovedDuringStep = true;
    viewport()->update();
}

void BoardView::type(int value)
{
    const Cell cell = cursorCell();
    m_model.setData(currentIndex(), value);
    if (m_model.isSolving()) {
        m_chosenDigit = value == 0 ? std::nullopt : std::optional(Digit::fromValue(value));
        viewport()->update();
        return;
    }
    moveCursorTo(*destinationOf(Qt::Key_Right));
    m_lastTyped = cell;
    if (cell == CellSet::all().last())
        emit typingFinished();
}

void BoardView::backspace()
{
    if (!m_model.isSolving())
        moveCursorTo(m_lastTyped.value_or(*destinationOf(Qt::Key_Left)));
    m_model.setData(currentIndex(), 0);
}

BoardPicture BoardView::picture() const
{
    BoardPicture shown{.state = m_model.state(),
                       .scene = m_playback.scene(),
                       .moment = m_playback.moment(),
                       .hasFocus = hasFocus()};
    if (m_playback.stage() == Playback::Stage::Idle || m_cursorMovedDuringStep)
        shown.cursor = cursorCell();
    if (m_model.isSolving() && m_playback.stage() == Playback::Stage::Idle)
        shown.highlighted = m_chosenDigit;
    return shown;
}

BoardLayout BoardView::boardLayout() const
{
    return BoardLayout(viewport()->rect(), BoardLayout::Labels::Shown, 1 / devicePixelRatio());
}

QRect BoardView::visualRect(const QModelIndex& index) const
{
    return index.isValid() ? boardLayout().rectOf(BoardModel::cellOf(index)).toRect() : QRect();
}

QModelIndex BoardView::indexAt(const QPoint& point) const
{
    const std::optional<Cell> cell = boardLayout().cellAt(point);
    return cell ? m_model.indexOf(*cell) : QModelIndex();
}

bool BoardView::event(QEvent* event)
{
    // Or Shift with the keypad's 0 would paste.
    if (event->type() == QEvent::ShortcutOverride && typedValue(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QTableView::event(event);
}

void BoardView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    Canvas canvas(painter, boardLayout(), Theme::of(palette()), font());
    paintBoard(canvas, picture());
}

void BoardView::keyPressEvent(QKeyEvent* event)
{
    const bool unmodified = (event->modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
    // Whoever presses Space while watching means to pause, not to erase a clue.
    if (event->key() == Qt::Key_Space && m_playback.stage() != Playback::Stage::Idle)
        m_playback.toggle();
    else if (const std::optional<int> value = typedValue(*event))
        type(*value);
    else if (m_model.isSolving() && isNoteKey(*event))
        m_model.toggleNote({cursorCell(), Digit::fromValue(event->key() - Qt::Key_0)});
    else if (!unmodified || !handleEditingKey(event->key()))
        event->ignore();
}

void BoardView::inputMethodEvent(QInputMethodEvent* event)
{
    for (QChar character : event->commitString())
        if (const std::optional<int> value = typedValue(character))
            type(*value);
}

void BoardView::mousePressEvent(QMouseEvent* event)
{
    if (const std::optional<Cell> cell = boardLayout().cellAt(event->position()))
        moveCursorTo(*cell);
}

void BoardView::focusInEvent(QFocusEvent* event)
{
    QTableView::focusInEvent(event);
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        m_cursorMovedDuringStep = true;
    viewport()->update();
}

void BoardView::focusOutEvent(QFocusEvent* event)
{
    QTableView::focusOutEvent(event);
    viewport()->update();
}

void BoardView::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    viewport()->update();
}

bool BoardView::handleEditingKey(int key)
{
    const bool hasJustWrapped = m_lastTyped && cursorCell().column() == 0;
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) && cursorCell().row() == 8
        && !hasJustWrapped)
        emit typingFinished();
    else if (key == Qt::Key_Backspace)
        backspace();
    else if (key == Qt::Key_Delete)
        m_model.setData(currentIndex(), 0);
    else if (const std::optional<Cell> destination = destinationOf(key))
        moveCursorTo(*destination);
    else
        return false;
    return true;
}

std::optional<Cell> BoardView::destinationOf(int key) const
{
    const int row = cursorCell().row();
    const int column = cursorCell().column();
    switch (key) {
    case Qt::Key_Left:
        return Cell(std::max(0, cursorCell().index() - 1));
    case Qt::Key_Right:
        return Cell(std::min(Cell::count - 1, cursorCell().index() + 1));
    case Qt::Key_Up:
        return Cell::at(std::max(0, row - 1), column);
    case Qt::Key_Down:
        return Cell::at(std::min(8, row + 1), column);
    case Qt::Key_Home:
        return Cell::at(row, 0);
    case Qt::Key_End:
        return Cell::at(row, 8);
    case Qt::Key_Return:
    case Qt::Key_Enter:
        // A row typed in full has already taken the cursor to the next one.
        return m_lastTyped && column == 0 ? cursorCell() : Cell::at(row + 1, 0);
    default:
        return std::nullopt;
    }
}

} // namespace crosshatch::internal
