#pragma once

#include "ui/model/mend/mender.h"

#include <QStackedWidget>

class QMenu;

namespace crosshatch::internal {

class BoardView;
class MendPanel;

/// The step list, or in its place the mend panel while there is an offer. The panel also takes the
/// room of `above`, unless that is explaining why the steps end.
class MendPages : public QStackedWidget {
    Q_OBJECT

public:
    MendPages(Mender& mender, const Playback& playback, BoardView& board, QWidget* steps,
              QWidget& above);

    /// "Mend the Entry", which brings up the offer and takes the keyboard there.
    QAction* addRequestTo(QMenu* menu);

private:
    void refresh();

    Mender& m_mender;
    const Playback& m_playback;
    BoardView& m_board;
    QWidget& m_above;
    MendPanel* m_panel;
    bool m_panelAwaitsFocus = false;
};

} // namespace crosshatch::internal
