#pragma once

#include "ui/model/workbench/workbench.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/card.h"

#include <QTimer>

namespace crosshatch::internal {

/// The player and a way out, for the projector view. It floats over a corner of the window while
/// the mouse moves, and for a moment after.
class FloatingControls : public Card {
    Q_OBJECT

public:
    /// `corner` is the panel over which it floats.
    FloatingControls(Workbench& bench, const Actions& actions, QWidget& corner);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void appear();

    const Workbench& m_bench;
    QWidget& m_corner;
    QWidget* m_player;
    QTimer m_rest;
};

} // namespace crosshatch::internal
