#include "ui/widgets/watch/playback_actions.h"

#include "ui/paint/icons.h"

namespace crosshatch::internal {
PlaybackActions::PlaybackActions(Workbench& bench, const Actions& actions, QObject* parent)
    : QObject(parent)
    , m_bench(bench)
    , m_actions(actions)
{
    for (const auto& [action, icon] : {std::pair{actions.stepForward, "forward"},
                                       {actions.stepBack, "back"},
                                       {actions.first, "first"},
                                       {actions.last, "last"}})
        action->setIcon(symbolIcon(icon));

    actions.showSolution->setCheckable(true);
    actions.allStepsHere->setCheckable(true);
    actions.allStepsHere->setToolTip(tr("List every step that applies to the position shown"));

    const auto whileWatching = [this](QAction* action, auto command) {
        onTrigger(action, this, [this, command] {
            if (m_bench.beginWatching())
                std::invoke(command, m_bench.playback());
            refresh();
        });
    };
    whileWatching(actions.play, &Playback::toggle);
    whileWatching(actions.stepForward, &Playback::stepForward);
    whileWatching(actions.skipForward, &Playback::skipForward);
    whileWatching(actions.takeChoice, [](Playback& playback) { playback.takeChoice(); });
    whileWatching(actions.last, &Playback::seekEnd);
    whileWatching(actions.keyStep, [](Playback& playback) {
        if (const std::optional<int> step = playback.storyboard()->keyStep())
            playback.playFromStep(*step);
    });
    whileWatching(actions.explain, &Playback::explain);
    whileWatching(actions.letMeTry,
                  [](Playback& playback) { playback.setTrying(!playback.isTrying()); });
    whileWatching(actions.allStepsHere, [&bench](Playback& playback) {
        playback.storyboard()->isPath() ? bench.sideTrips().showChoices() : playback.showPath();
    });
    // Going back needs no Watch: it also puts away a hint's step, or the solution.
    onTrigger(actions.stepBack, &bench.playback(), &Playback::stepBack);
    onTrigger(actions.skipBack, &bench.playback(), &Playback::skipBack);
    onTrigger(actions.first, this, [&playback = bench.playback()] {
        const Storyboard& shown = *playback.storyboard();
        shown.isWholePath() || shown.isProof() ? playback.stop() : playback.showPath();
    });
    onTrigger(actions.leaveAnswer, &bench.playback(), &Playback::showPath);
    onTrigger(actions.forgetChoices, &bench.playback(), &Playback::forgetChosenPath);
    onTrigger(actions.showSolution, this, &PlaybackActions::showSolution);
    connect(&bench, &Workbench::changed, this, &PlaybackActions::refresh);
    connect(&bench.playback(), &Playback::storyboardGrew, this, &PlaybackActions::refresh);
    refresh();
}

void PlaybackActions::showSolution(bool shows)
{
    m_bench.follow(Intent::ShowSolution);
    m_bench.playback().setShowsSolution(shows);
}

void PlaybackActions::refresh()
{
    using Stage = Playback::Stage;
    const Playback& playback = m_bench.playback();
    const Stage stage = playback.stage();
    const bool canWatch = m_bench.allows(Mode::Watch);
    QAction* play = m_actions.play;
    play->setText(playback.isPlaying() ? tr("Pause") : tr("Play"));
    play->setIconText(play->text());
    nameKeyInToolTip(play);
    play->setIcon(symbolIcon(playback.isPlaying() ? "pause" : "play"));
    play->setEnabled(canWatch);
    for (QAction* onward : {m_actions.stepForward, m_actions.skipForward})
        onward->setEnabled(canWatch && stage != Stage::End);
    const bool showsChoices = playback.storyboard()->isChoices();
    m_actions.last->setEnabled(canWatch && stage != Stage::End
                               && (showsChoices || playback.storyboard()->isPath()));
    for (QAction* back : {m_actions.stepBack, m_actions.skipBack, m_actions.first})
        back->setEnabled(stage != Stage::Idle);
    m_actions.showSolution->setEnabled(canWatch && m_bench.outcome().verdict != Verdict::None);
    m_actions.showSolution->setChecked(stage == Stage::Solution);
    m_actions.allStepsHere->setEnabled(canWatch && !playback.storyboard()->playsWithinGame());
    for (QAction* option : {m_actions.rankChoices, m_actions.basicsFirst, m_actions.everyChoice})
        option->setEnabled(m_bench.sideTrips().showsChoices());
    m_actions.leaveAnswer->setEnabled(playback.storyboard()->question() != nullptr);
    m_actions.leaveAnswer->setIconText(
        (m_bench.mode() == Mode::Solve ? m_actions.backToGame : m_actions.leaveAnswer)->text());
    m_actions.allStepsHere->setChecked(showsChoices);
    m_actions.takeChoice->setEnabled(showsChoices && stage == Stage::Step);
    // In a game, it would betray a wrong digit.
    const bool watchesPath =
        tabOf(m_bench.mode()) == Mode::Watch && playback.storyboard()->isWholePath();
    m_actions.keyStep->setEnabled(watchesPath && playback.storyboard()->keyStep());
    // Whoever watches on from a game tries by going back to it.
    m_actions.letMeTry->setEnabled(watchesPath && m_bench.mode() == Mode::Watch
                                   && (stage == Stage::Idle || stage == Stage::Step));
    m_actions.letMeTry->setIconText(playback.isTrying() ? tr("Just Watch")
                                                        : m_actions.letMeTry->text());
    m_actions.explain->setEnabled(stage == Stage::Step && !playback.storyboard()->isProof()
                                  && !playback.scene()->isBareMove());
    m_actions.forgetChoices->setEnabled(playback.followsChosenPath());
}

} // namespace crosshatch::internal
