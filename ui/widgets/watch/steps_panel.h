#pragma once

#include "ui/model/playback/playback.h"
#include "ui/widgets/common/actions.h"

namespace crosshatch::internal {

/// The step list, with the buttons that decide which steps it holds.
class StepsPanel : public QWidget {
    Q_OBJECT

public:
    StepsPanel(Playback& playback, const Actions& actions, QWidget* parent = nullptr);
};

} // namespace crosshatch::internal
