#pragma once

#include "ui/model/settings/settings.h"
#include "ui/widgets/watch/playback_actions.h"

#include <QLabel>
#include <QSlider>

namespace crosshatch::internal {

/// The transport buttons, the scrubber and the speed.
class PlayerBar : public QWidget {
    Q_OBJECT

public:
    PlayerBar(Playback& playback, const PlaybackActions& actions, Settings& settings,
              QWidget* parent = nullptr);

private:
    QWidget* createSpeedBox(Settings& settings);
    void scrubTo(int position);
    void refresh();

    Playback& m_playback;
    QSlider* m_scrubber = new QSlider(Qt::Horizontal);
    QLabel* m_counter = new QLabel;
};

} // namespace crosshatch::internal
