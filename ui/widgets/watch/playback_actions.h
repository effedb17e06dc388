#pragma once

#include "ui/model/workbench/workbench.h"
#include "ui/widgets/common/actions.h"

namespace crosshatch::internal {

/// The player's commands, enabled as they apply. They work in every mode, and go to Watch first.
class PlaybackActions : public QObject {
    Q_OBJECT

public:
    PlaybackActions(Workbench& bench, const Actions& actions, QObject* parent);

private:
    void showSolution(bool shows);
    void refresh();

    Workbench& m_bench;
    const Actions& m_actions;
};

} // namespace crosshatch::internal
