#pragma once

#include "ui/widgets/board/board_view.h"

namespace crosshatch::internal {

/// What stands beside the board while a puzzle is typed: a line of help and the digit pad.
class EntryPanel : public QWidget {
    Q_OBJECT

public:
    EntryPanel(BoardView& board, Playback& playback, QWidget* parent = nullptr);

signals:
    void exampleWanted();
    void mendingWanted();
};

} // namespace crosshatch::internal
