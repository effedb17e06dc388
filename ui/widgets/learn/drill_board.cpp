#include "ui/widgets/learn/drill_board.h"

#include "ui/paint/answer_painter.h"
#include "ui/text/phrases.h"
#include "ui/widgets/board/typed_digit.h"

#include <QMouseEvent>

#include <algorithm>

namespace crosshatch::internal {

namespace {

std::optional<Cell> cellAfterArrow(Cell cell, int key)
{
    const int down = int(key == Qt::Key_Down) - int(key == Qt::Key_Up);
    const int across = int(key == Qt::Key_Right) - int(key == Qt::Key_Left);
    if (down == 0 && across == 0)
        return std::nullopt;
    return Cell::at(std::clamp(cell.row() + down, 0, 8), std::clamp(cell.column() + across, 0, 8));
}

} // namespace

DrillBoard::DrillBoard(Practice& practice, const Playback& playback)
    : CourseBoard(playback)
    , m_practice(practice)
{
    setObjectName("drillBoard");
    setFocusPolicy(Qt::StrongFocus);
    connect(&practice, &Practice::changed, this, &DrillBoard::describeCursor);
}

void DrillBoard::reset()
{
    m_showsCursor = false;
    showDigit(std::nullopt);
    setJoins(false);
}

bool DrillBoard::awaitsDigit() const
{
    return m_practice.draft().marking() == Marking::Digit && m_showsCursor
           && m_practice.board().openCells().contains(m_cursor);
}

void DrillBoard::type(Digit digit)
{
    if (m_showsCursor)
        mark({m_cursor, digit}, m_joins);
    moveCursorTo(m_cursor);
}

void DrillBoard::showDigit(std::optional<Digit> digit)
{
    m_shownDigit = digit;
    update();
    emit shownDigitChanged();
}

void DrillBoard::setJoins(bool joins)
{
    if (std::exchange(m_joins, joins) != joins)
        emit joinsChanged(joins);
}

void DrillBoard::paint(Canvas& canvas)
{
    if (m_practice.stage() == Practice::Stage::Done) {
        CourseBoard::paint(canvas);
        return;
    }
    paintBoard(canvas, {.state = boardStateOf(m_practice),
                        .cursor = m_showsCursor ? std::optional(m_cursor) : std::nullopt,
                        .hasFocus = hasFocus(),
                        .highlighted = m_shownDigit});
    paintAnswer(canvas, m_practice);
}

void DrillBoard::keyPressEvent(QKeyEvent* event)
{
    if (const std::optional<Cell> cell = cellAfterArrow(m_cursor, event->key())) {
        moveCursorTo(*cell);
    } else if (isNoteKey(*event)) {
        const Digit digit = Digit::fromValue(event->key() - Qt::Key_0);
        showDigit(digit == m_shownDigit ? std::nullopt : std::optional(digit));
    } else if (const int value = typedValue(*event).value_or(0); value > 0) {
        type(Digit::fromValue(value));
    } else if (event->key() == Qt::Key_Space) {
        if (m_practice.draft().marksCells() || m_shownDigit)
            type(m_shownDigit.value_or(Digit()));
    } else if (event->key() == Qt::Key_Backspace || event->matches(QKeySequence::Undo)) {
        m_practice.takeBack();
    } else {
        event->ignore();
    }
}

void DrillBoard::mousePressEvent(QMouseEvent* event)
{
    const std::optional<Cell> cell = boardLayout().cellAt(event->position());
    if (!cell || event->button() != Qt::LeftButton)
        return;
    // Where a click is itself the mark, a cursor would only add to the picture.
    const bool isSingle = m_practice.draft().marking() == Marking::Digit;
    moveCursorTo(*cell);
    m_showsCursor = isSingle;
    if (const std::optional<Digit> digit = m_practice.board().grid()[*cell]; digit && isSingle)
        showDigit(digit);
    else if (m_practice.draft().marksCells())
        mark({*cell, Digit()}, false);
    else if (const std::optional<Candidate> candidate = candidateAt(event->position());
             candidate && !isSingle)
        mark(*candidate, m_joins || event->modifiers().testFlag(Qt::ShiftModifier));
}

void DrillBoard::moveCursorTo(Cell cell)
{
    m_cursor = cell;
    m_showsCursor = true;
    describeCursor();
    emit cursorMoved();
}

void DrillBoard::mark(Candidate candidate, bool joins)
{
    m_practice.toggle(candidate, joins);
    setJoins(false);
}

/// Pencil marks are small, so a click anywhere in a cell goes to the nearest. In a pattern of one
/// digit, it goes to the digit that is shown.
std::optional<Candidate> DrillBoard::candidateAt(QPointF point) const
{
    const BoardLayout layout = boardLayout();
    const Cell cell = *layout.cellAt(point);
    const DigitSet digits = m_practice.board().candidates(cell);
    if (digits.empty())
        return std::nullopt;
    if (m_shownDigit && digits.contains(*m_shownDigit)
        && answerOf(m_practice.step(), m_practice.board()).markedDigits().hasOne())
        return Candidate{cell, *m_shownDigit};
    return Candidate{cell, *std::ranges::min_element(digits, {}, [&](Digit digit) {
                         return QLineF(point, layout.centreOf({cell, digit})).length();
                     })};
}

void DrillBoard::describeCursor()
{
    const BoardState state = boardStateOf(m_practice);
    QStringList parts{Phrase::cellInFull(m_cursor)};
    if (const std::optional<Digit> digit = state.digits[m_cursor])
        parts << Phrase::digit(*digit);
    else
        parts << (state.notes[m_cursor].empty()
                      ? tr("empty")
                      : tr("candidates %1").arg(Phrase::digits(state.notes[m_cursor])));
    if (m_practice.draft().answer().markedCells().contains(m_cursor))
        parts << tr("marked");
    setAccessibleName(parts.join(u"; "));
    update();
}

} // namespace crosshatch::internal
