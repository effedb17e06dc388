#pragma once

#include "ui/widgets/board/digit_pad.h"
#include "ui/widgets/common/sentence_view.h"
#include "ui/widgets/mend/repair_list.h"

#include <QLabel>
#include <QPushButton>

namespace crosshatch::internal {

/// Says what is wrong with the entry and where to look, and offers the repairs.
class MendPanel : public QWidget {
    Q_OBJECT

public:
    MendPanel(Mender& mender, BoardView& board, QWidget* parent = nullptr);

    /// Takes the keyboard to the repairs, if there are any.
    void focusRepairs();
    void setShowsDigitPad(bool shows) { m_pad->setVisible(shows); }

private:
    QLayout* createHeader();
    void refresh();

    Mender& m_mender;
    QLabel* m_title = new QLabel;
    SentenceView* m_finding;
    QLabel* m_listHeading = new QLabel;
    RepairList* m_repairs;
    QPushButton* m_apply = new QPushButton;
    DigitPad* m_pad;
};

} // namespace crosshatch::internal
