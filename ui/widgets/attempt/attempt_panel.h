#pragma once

#include "ui/widgets/attempt/attempt_actions.h"
#include "ui/widgets/board/board_view.h"
#include "ui/widgets/common/sentence_view.h"

#include <QLabel>

namespace crosshatch::internal {

/// What stands beside the board while the user solves: hints, the digit pad and the helps.
class AttemptPanel : public QWidget {
    Q_OBJECT

public:
    AttemptPanel(const Attempt& attempt, const Hint& hint, const AttemptActions& actions,
                 QAction* automaticNotes, BoardView& board, QWidget* parent = nullptr);

private:
    Explanation message() const;
    void refresh();

    const Attempt& m_attempt;
    const Hint& m_hint;
    QLabel* m_title = new QLabel;
    SentenceView* m_text = new SentenceView;
};

} // namespace crosshatch::internal
