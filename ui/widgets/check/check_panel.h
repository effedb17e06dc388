#pragma once

#include "ui/widgets/board/board_view.h"

#include <QLabel>
#include <QPushButton>

namespace crosshatch::internal {

/// Shows the picture beside the puzzle that was read from it, and says what to check.
class CheckPanel : public QWidget {
    Q_OBJECT

public:
    CheckPanel(Workbench& bench, BoardView& board, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QPushButton* addButton(const char* name, const QString& text);
    QString advice() const;
    void refresh();

    Workbench& m_bench;
    BoardView& m_board;
    QLabel* m_title = new QLabel(this);
    QLabel* m_advice = new QLabel(this);
    QPushButton* m_confirm = addButton("confirmReading", tr("It Matches"));
    QPushButton* m_confirmAll = addButton("confirmClearReadings", {});
    QPushButton* m_nextMark = addButton("nextMarkedCell", tr("Next Mark"));
    QPushButton* m_switch = addButton("switchClue", {});
};

} // namespace crosshatch::internal
