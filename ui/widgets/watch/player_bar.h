#pragma once

#include "ui/model/workbench/workbench.h"
#include "ui/widgets/common/actions.h"

#include <QLabel>
#include <QSlider>

namespace crosshatch::internal {

/// The transport buttons, the scrubber and the speed.
class PlayerBar : public QWidget {
    Q_OBJECT

public:
    static constexpr int playButtonSide = 40;

    PlayerBar(Workbench& bench, const Actions& actions);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void scrubTo(int position);
    void refresh();

    Workbench& m_bench;
    Playback& m_playback;
    QSlider* m_scrubber = new QSlider(Qt::Horizontal);
    QLabel* m_counter = new QLabel;
    /// What makes way for the scrubber in a narrow window, first things first. Each has its keys.
    QList<QList<QWidget*>> m_dispensable;
};

} // namespace crosshatch::internal
