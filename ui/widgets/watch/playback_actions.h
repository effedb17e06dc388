#pragma once

#include "ui/model/playback/playback.h"

#include <QMenu>

namespace crosshatch::internal {

/// The player's commands, enabled as they apply. Menus and buttons share them.
class PlaybackActions : public QObject {
    Q_OBJECT

public:
    PlaybackActions(Playback& playback, QMenu* menu, QObject* parent = nullptr);

    QAction* const play;
    QAction* const forward;
    QAction* const back;
    QAction* const first;
    QAction* const last;
    QAction* const solution;

private:
    void refresh();

    Playback& m_playback;
};

} // namespace crosshatch::internal
