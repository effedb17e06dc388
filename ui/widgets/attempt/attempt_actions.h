#pragma once

#include "ui/model/settings/settings.h"
#include "ui/model/workbench/board_model.h"
#include "ui/model/workbench/hint.h"

#include <QMenu>

namespace crosshatch::internal {

/// The commands of "Solve it myself", enabled as they apply. Menus and buttons share them.
class AttemptActions : public QObject {
    Q_OBJECT

public:
    AttemptActions(Attempt& attempt, Hint& hints, BoardModel& board, Playback& playback,
                   Settings& settings, QMenu* menu, QObject* parent = nullptr);

    QAction* const enterClues;
    QAction* const solveMyself;
    QAction* const takeOver;
    QAction* const backToGame;
    QAction* const hint;
    QAction* const pencil;
    QAction* const fillNotes;
    QAction* const markMistakes;
    QAction* const restart;

private:
    void takeOverShownStep();
    void refresh();

    Attempt& m_attempt;
    const Hint& m_hints;
    Playback& m_playback;
};

} // namespace crosshatch::internal
