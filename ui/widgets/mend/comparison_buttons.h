#pragma once

#include "ui/model/workbench/comparison.h"
#include "ui/widgets/board/board_view.h"
#include "ui/widgets/common/controls.h"

namespace crosshatch::internal {

/// The buttons with which the user answers a Comparison. The keyboard stays with the board.
class ComparisonButtons : public QWidget {
    Q_OBJECT

public:
    ComparisonButtons(Comparison& comparison, BoardView& board);

private:
    /// Escape leaves the comparison.
    bool eventFilter(QObject* watched, QEvent* event) override;
    QPushButton* createButton(const char* name, const QString& text, std::function<void()> action);
    void refresh();

    Comparison& m_comparison;
    BoardView& m_board;
    QPushButton* m_accept;
    QPushButton* m_deny;
    QPushButton* m_back;
    QPushButton* m_rows;
    QPushButton* m_left;
    QPushButton* m_right;
    QLabel* m_keys = labelOf(Voice::Remark);
};

} // namespace crosshatch::internal
