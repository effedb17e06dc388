#pragma once

#include "ui/model/playback/playback.h"
#include "ui/model/settings/settings.h"

#include <QMenu>

namespace crosshatch::internal {

/// The step list, under the choices that decide which steps it holds.
class StepsPanel : public QWidget {
    Q_OBJECT

public:
    /// The choices also go into `menu`.
    StepsPanel(Playback& playback, Settings& settings, QMenu* menu, QWidget* parent = nullptr);
};

} // namespace crosshatch::internal
