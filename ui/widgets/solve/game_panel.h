#pragma once

#include "ui/widgets/board/pad_panel.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/sentence_view.h"

namespace crosshatch::internal {

/// What stands beside the board while the user solves: hints, the digit pad and the tools.
class GamePanel : public PadPanel {
    Q_OBJECT

public:
    GamePanel(Workbench& bench, const Actions& actions, BoardView& board);

private:
    Explanation message() const;
    Sentence advice() const;
    void refresh();

    Workbench& m_bench;
    QPushButton* m_why;
    SentenceView* m_text = new SentenceView;
};

} // namespace crosshatch::internal
