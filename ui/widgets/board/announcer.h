#pragma once

#include "ui/widgets/board/board_view.h"

#include <QAccessible>

namespace crosshatch::internal {

/// Tells assistive technology what changes. Over AT-SPI, a model's dataChanged and an alert both
/// send nothing, and a screen reader listens only to what has the focus. So news is given as a
/// change to the name or the description of that, or from Qt 6.8 on as an announcement.
class Announcer : public QObject {
    Q_OBJECT

public:
    Announcer(BoardView& view, BoardModel& board, Workbench& bench);

private:
    void announceState();
    void announce(const QString& news);
    void notify(Cell cell, QAccessible::Event change);

    BoardView& m_view;
    BoardModel& m_board;
    Workbench& m_bench;
    QString m_lastNews;
    Verdict m_verdict = Verdict::Multiple;
};

} // namespace crosshatch::internal
