#pragma once

#include "ui/model/workbench/puzzle_rating.h"
#include "ui/model/workbench/workbench.h"

#include <QLabel>

namespace crosshatch::internal {

/// The line under the board: how many clues and solutions there are, and the way to the solution.
class VerdictBar : public QWidget {
    Q_OBJECT

public:
    VerdictBar(const Workbench& bench, QAction* showSolution, QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    const Workbench& m_bench;
    PuzzleRating m_rating;
    QLabel* m_label = new QLabel;
};

} // namespace crosshatch::internal
