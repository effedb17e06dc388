#pragma once

#include "ui/widgets/learn/drill_board.h"

namespace crosshatch::internal {

/// The digits under a drill's board. They answer a single, and otherwise pick out a digit.
class DrillPad : public QWidget {
    Q_OBJECT

public:
    DrillPad(DrillBoard& board, const Practice& practice);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLabel* m_caption = labelOf(Voice::Remark);
};

} // namespace crosshatch::internal
