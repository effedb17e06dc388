#pragma once

#include "ui/model/course/practice.h"
#include "ui/widgets/learn/course_board.h"

namespace crosshatch::internal {

/// The board on which a drill is answered. Once that is done, it shows the playback's step.
class DrillBoard : public CourseBoard {
    Q_OBJECT

public:
    DrillBoard(Practice& practice, const Playback& playback);

    /// Forgets the cursor and the digit shown, for a new drill.
    void reset();
    /// Whether the cursor is on an empty cell of a drill on singles.
    bool awaitsDigit() const;
    /// Does what the digit's key does in the cursor's cell.
    void type(Digit digit);
    std::optional<Digit> shownDigit() const { return m_shownDigit; }
    /// Picks out a digit wherever it stands or is noted.
    void showDigit(std::optional<Digit> digit);
    /// Makes the next mark of a chain join the last one in a group.
    void setJoins(bool joins);

signals:
    void cursorMoved();
    void shownDigitChanged();
    void joinsChanged(bool joins);

protected:
    void paint(Canvas& canvas) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void moveCursorTo(Cell cell);
    void mark(Candidate candidate, bool joins);
    std::optional<Candidate> candidateAt(QPointF point) const;
    /// Tells screen readers what the cursor's cell holds.
    void describeCursor();

    Practice& m_practice;
    Cell m_cursor = Cell::at(4, 4);
    /// Until then the cursor would only distract, or be taken for a hint.
    bool m_showsCursor = false;
    std::optional<Digit> m_shownDigit;
    bool m_joins = false;
};

} // namespace crosshatch::internal
