#pragma once

#include "ui/widgets/board/board_view.h"

namespace crosshatch::internal {

/// Types on the board, for mouse and touch. It dims a digit that the board has nine of.
class DigitPad : public QWidget {
    Q_OBJECT

public:
    /// With a `pencil`, that takes the place of the key for a blank.
    explicit DigitPad(BoardView& board, QAction* pencil = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitToWindow();
};

} // namespace crosshatch::internal
