#pragma once

#include "ui/model/workbench/mender.h"

#include <QMenu>
#include <QSplitter>

namespace crosshatch::internal {

class BoardView;
class MendPanel;

/// The two cards beside the board. It chooses the pages that suit what the user is doing.
class SideColumn : public QSplitter {
    Q_OBJECT

public:
    struct Pages {
        /// These share the upper card.
        QWidget* entry;
        QWidget* attempt;
        QWidget* explanation;
        /// It shares the lower card with the mend panel.
        QWidget* steps;
    };

    SideColumn(const Pages& pages, BoardView& board, const Attempt& attempt, const Hint& hint,
               Mender& mender, const Playback& playback);

    /// "Mend the Entry", which brings up the offer and takes the keyboard there.
    QAction* addMendRequest(QMenu* menu);

private:
    void refresh();
    void makeRoomForLongSteps();
    /// With no `page`, the card is hidden.
    void turnTo(QWidget* card, QWidget* page);

    Pages m_pages;
    BoardView& m_board;
    const Attempt& m_attempt;
    const Hint& m_hint;
    Mender& m_mender;
    const Playback& m_playback;
    MendPanel* m_mendPanel;
    QWidget* m_upper;
    QWidget* m_lower;
    bool m_mendPanelAwaitsFocus = false;
    bool m_hasMadeRoom = false;
};

} // namespace crosshatch::internal
