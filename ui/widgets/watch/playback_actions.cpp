#include "ui/widgets/watch/playback_actions.h"

#include "ui/paint/icons.h"
#include "ui/widgets/common/menus.h"

namespace crosshatch::internal {

PlaybackActions::PlaybackActions(Playback& playback, QMenu* menu, QObject* parent)
    : QObject(parent)
    , play(addMenuAction(menu, "play", {},
                         {Qt::Key_F5, Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter}))
    , forward(addMenuAction(menu, "stepForward", tr("Step &Forward"), {Qt::ALT | Qt::Key_Right}))
    , back(addMenuAction(menu, "stepBack", tr("Step &Back"), {Qt::ALT | Qt::Key_Left}))
    , first(addMenuAction(menu, "first", tr("Back to the &Start"),
                          {Qt::Key_Escape, Qt::ALT | Qt::Key_Home}))
    , last(addMenuAction(menu, "last", tr("Go to the &End"), {Qt::ALT | Qt::Key_End}))
    , solution(addMenuAction(menu, "showSolution", tr("Show S&olution"), {Qt::Key_F6}))
    , m_playback(playback)
{
    for (const auto& [action, icon] :
         {std::pair{forward, "forward"}, {back, "back"}, {first, "first"}, {last, "last"}})
        action->setIcon(symbolIcon(icon));
    solution->setCheckable(true);

    connect(play, &QAction::triggered, &playback, &Playback::toggle);
    connect(forward, &QAction::triggered, &playback, &Playback::stepForward);
    connect(back, &QAction::triggered, &playback, &Playback::stepBack);
    connect(first, &QAction::triggered, &playback, &Playback::stop);
    connect(last, &QAction::triggered, &playback, &Playback::seekEnd);
    connect(solution, &QAction::triggered, &playback, &Playback::setShowsSolution);
    connect(&playback, &Playback::stateChanged, this, &PlaybackActions::refresh);
    refresh();
}

void PlaybackActions::refresh()
{
    using Stage = Playback::Stage;
    const Stage stage = m_playback.stage();
    const bool hasClues = m_playback.start().openCells() != CellSet::all();
    play->setText(m_playback.isPlaying() ? tr("&Pause") : tr("&Play"));
    play->setIconText(withoutMnemonic(play->text()));
    play->setIcon(symbolIcon(m_playback.isPlaying() ? "pause" : "play"));
    play->setEnabled(hasClues);
    forward->setEnabled(hasClues && stage != Stage::End);
    last->setEnabled(forward->isEnabled());
    back->setEnabled(stage != Stage::Idle);
    first->setEnabled(back->isEnabled());
    solution->setEnabled(hasClues && m_playback.outcome().verdict != Verdict::None);
    solution->setChecked(stage == Stage::Solution);
}

} // namespace crosshatch::internal
