#pragma once

#include "ui/model/workbench/board_model.h"
#include "ui/model/workbench/puzzle_rating.h"

#include <QLabel>

namespace crosshatch::internal {

/// The line under the board: how many clues and solutions there are, and the way to the solution.
class VerdictBar : public QWidget {
    Q_OBJECT

public:
    VerdictBar(const BoardModel& board, const Playback& playback, QAction* showSolution,
               QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    const BoardModel& m_board;
    const Playback& m_playback;
    PuzzleRating m_rating;
    QLabel* m_label = new QLabel;
};

} // namespace crosshatch::internal
