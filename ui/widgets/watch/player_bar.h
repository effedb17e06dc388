#pragma once

#include "ui/widgets/common/actions.h"
#include "ui/widgets/watch/chapter_slider.h"

#include <QLabel>

namespace crosshatch::internal {

/// The transport buttons, the timeline, the time and the speed.
class PlayerBar : public QWidget {
    Q_OBJECT

public:
    static constexpr int playButtonSide = 40;

    PlayerBar(Playback& playback, const Actions& actions);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void writeTime();

    ChapterSlider* m_scrubber;
    QLabel* m_counter = new QLabel;
    /// What makes way for the scrubber in a narrow window, first things first. Each has its keys.
    QList<QList<QWidget*>> m_dispensable;
};

} // namespace crosshatch::internal
