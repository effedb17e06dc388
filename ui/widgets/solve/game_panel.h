#pragma once

#include "ui/widgets/board/board_view.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/sentence_view.h"

#include <QLabel>

namespace crosshatch::internal {

/// What stands beside the board while the user solves: hints, the digit pad and the tools.
class GamePanel : public QWidget {
    Q_OBJECT

public:
    GamePanel(Workbench& bench, const Actions& actions, BoardView& board,
              QWidget* parent = nullptr);

private:
    Explanation message() const;
    Sentence advice() const;
    void refresh();

    Workbench& m_bench;
    QLabel* m_title = new QLabel;
    SentenceView* m_text = new SentenceView;
};

} // namespace crosshatch::internal
