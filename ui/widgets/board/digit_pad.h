#pragma once

#include "ui/widgets/board/board_view.h"

namespace crosshatch::internal {

/// Types on the board, for mouse and touch.
class DigitPad : public QWidget {
    Q_OBJECT

public:
    explicit DigitPad(BoardView& board, QWidget* parent = nullptr);
};

} // namespace crosshatch::internal
