#include "ui/widgets/attempt/attempt_actions.h"

#include "ui/paint/icons.h"
#include "ui/widgets/common/menus.h"
#include "ui/widgets/common/stored_actions.h"

#include <QActionGroup>

namespace crosshatch::internal {
namespace {

constexpr Setting<bool> markMistakesSetting{"attempt/markMistakes"};

} // namespace

AttemptActions::AttemptActions(Attempt& attempt, Hint& hints, BoardModel& board, Playback& playback,
                               Settings& settings, QMenu* menu, QObject* parent)
    : QObject(parent)
    , enterClues(addMenuAction(menu, "enterClues", tr("Enter &Clues"), {Qt::Key_F2}))
    , solveMyself(addMenuAction(menu, "solveMyself", tr("Solve It &Myself"), {Qt::Key_F3}))
    , takeOver(addMenuAction(menu, "takeOver", tr("&Take Over From Here"), {Qt::Key_F4}))
    , backToGame(new QAction(tr("Back to My Game"), this))
    , hint(addMenuAction(menu, "hint", tr("&Hint"), {Qt::Key_H}))
    , pencil(addMenuAction(menu, "pencil", tr("&Pencil"), {Qt::Key_P}))
    , fillNotes(addMenuAction(menu, "fillNotes", tr("&Fill In All Pencil Marks")))
    , markMistakes(addMenuAction(menu, "markMistakes", tr("Mark M&istakes")))
    , restart(addMenuAction(menu, "restart", tr("&Start Again")))
    , m_attempt(attempt)
    , m_hints(hints)
    , m_playback(playback)
{
    solveMyself->setToolTip(
        tr("Solve a puzzle that has exactly one solution, with hints if you want them"));
    menu->insertSeparator(hint);
    menu->insertSeparator(restart);
    auto* modes = new QActionGroup(this);
    for (QAction* mode : {enterClues, solveMyself}) {
        modes->addAction(mode)->setCheckable(true);
        connect(mode, &QAction::triggered, this,
                [this, mode] { m_attempt.setActive(mode == solveMyself); });
    }
    hint->setIcon(symbolIcon("hint"));
    pencil->setIcon(symbolIcon("pencil"));
    pencil->setToolTip(tr("Write pencil marks instead of digits"));
    pencil->setCheckable(true);

    connect(takeOver, &QAction::triggered, this, &AttemptActions::takeOverShownStep);
    connect(backToGame, &QAction::triggered, &playback, &Playback::stop);
    connect(hint, &QAction::triggered, &hints, &Hint::advance);
    connect(pencil, &QAction::toggled, &board, &BoardModel::setWritesNotes);
    connect(fillNotes, &QAction::triggered, &attempt, &Attempt::fillNotes);
    connect(restart, &QAction::triggered, &attempt, &Attempt::restart);
    storeSwitch(markMistakes, settings, markMistakesSetting,
                [&board](bool on) { board.setMarksMistakes(on); });

    connect(&playback, &Playback::stateChanged, this, &AttemptActions::refresh);
    connect(&hints, &Hint::changed, this, &AttemptActions::refresh);
    refresh();
}

/// A step inside a net holds only under its assumption, so the whole net is taken.
void AttemptActions::takeOverShownStep()
{
    const SharedStoryboard storyboard = m_playback.storyboard();
    const int stepIndex = m_playback.scene()->stepIndex;
    const Scene& scene = storyboard->scene(storyboard->sceneOfStep(stepIndex));
    Board board = scene.board;
    if (stepIndex < storyboard->stepCount())
        applyStep(*scene.opens, board);
    m_attempt.takeOver(board, scene.needsCandidates);
    m_playback.stop();
}

void AttemptActions::refresh()
{
    const bool isActive = m_attempt.isActive();
    (isActive ? solveMyself : enterClues)->setChecked(true);
    solveMyself->setEnabled(m_attempt.isPossible());
    takeOver->setEnabled(m_attempt.isPossible() && m_playback.scene() != nullptr
                         && !m_playback.scene()->board.isFull()
                         && m_playback.storyboard()->walk().ending != Ending::Unsolvable);
    for (QAction* action : {backToGame, pencil, fillNotes, markMistakes, restart})
        action->setEnabled(isActive);
    hint->setEnabled(isActive && !m_attempt.isFinished() && m_hints.goesOn());
    const bool isUnderWay =
        m_hints.stage() == Hint::Stage::Place || m_hints.stage() == Hint::Stage::Technique;
    hint->setIconText(!isUnderWay                             ? tr("Hint")
                      : m_hints.stage() == Hint::Stage::Place ? tr("Tell More")
                                                              : tr("Show Me"));
}

} // namespace crosshatch::internal
