#include "ui/widgets/watch/step_copying.h"

#include "ui/text/transcript.h"

#include <QClipboard>
#include <QGuiApplication>

namespace crosshatch::internal {
namespace {

QString transcriptOfStep(const Storyboard& storyboard, int stepIndex, Transcript::Style style)
{
    const std::span<const Step> steps = storyboard.walk().steps;
    return Transcript::numbered(stepIndex + 1, steps[stepIndex],
                                storyboard.scene(storyboard.sceneOfStep(stepIndex)).board,
                                steps.first(storyboard.isPath() ? stepIndex : 0), style);
}

QString transcriptOfAll(const Storyboard& storyboard, Transcript::Style style)
{
    if (style == Transcript::Style::Notation && storyboard.isPath())
        return Transcript::forumPost(storyboard.walk(),
                                     storyboard.scene(storyboard.sceneOfStep(0)).board);
    QString text;
    for (int step = 0; step < storyboard.stepCount(); ++step)
        text += transcriptOfStep(storyboard, step, style);
    return text;
}

} // namespace

void bindStepCopying(const Actions& actions, Workbench& bench)
{
    const Playback& playback = bench.playback();
    const auto bind = [&](QAction* one, QAction* all, Transcript::Style style) {
        onTrigger(one, &playback, [&playback, style] {
            QGuiApplication::clipboard()->setText(
                transcriptOfStep(*playback.storyboard(), playback.scene()->stepIndex, style));
        });
        onTrigger(all, &playback, [&playback, style] {
            QGuiApplication::clipboard()->setText(transcriptOfAll(*playback.storyboard(), style));
        });
        const auto refresh = [&bench, &playback, one, all] {
            one->setEnabled(playback.stage() == Playback::Stage::Step
                            && !playback.scene()->isBareMove());
            all->setEnabled(tabOf(bench.mode()) == Mode::Watch
                            && playback.storyboard()->isComplete()
                            && playback.storyboard()->stepCount() > 0);
        };
        QObject::connect(&bench, &Workbench::changed, one, refresh);
        QObject::connect(&playback, &Playback::storyboardGrew, one, refresh);
        refresh();
    };
    bind(actions.copyStep, actions.copyAllSteps, Transcript::Style::Words);
    bind(actions.copyStepNotation, actions.copyAllStepsNotation, Transcript::Style::Notation);
}

} // namespace crosshatch::internal
