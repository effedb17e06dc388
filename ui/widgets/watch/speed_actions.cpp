#include "ui/widgets/watch/speed_actions.h"

#include <QActionGroup>

#include <array>

namespace crosshatch::internal {
namespace {

constexpr Setting<double> speedSetting{"playback/speed", 1};
constexpr auto speeds = std::to_array<std::pair<const char*, double>>({{"¼×", 0.25},
                                                                       {"½×", 0.5},
                                                                       {"1×", 1},
                                                                       {"2×", 2},
                                                                       {"4×", 4},
                                                                       {"8×", 8},
                                                                       {"16×", 16},
                                                                       {"32×", 32}});

} // namespace

void bindSpeeds(const Actions& actions, Playback& playback, Settings& settings)
{
    auto* group = new QActionGroup(actions.speedMenu);
    const auto apply = [group, &actions, &playback](qsizetype index) {
        playback.setSpeed(speeds[index].second);
        group->actions().at(index)->setChecked(true);
        actions.speedMenu->menuAction()->setIconText(speeds[index].first);
        actions.speedMenu->menuAction()->setToolTip(actions.speedMenu->title() + u' '
                                                    + speeds[index].first);
        actions.faster->setEnabled(index + 1 < std::ssize(speeds));
        actions.slower->setEnabled(index > 0);
    };
    actions.speedMenu->setObjectName("speeds");
    actions.speedMenu->addSeparator();
    for (const auto& [text, speed] : speeds)
        group->addAction(actions.speedMenu->addAction(text))->setCheckable(true);

    const auto choose = [group, apply, &settings](qsizetype notches) {
        const qsizetype index = group->actions().indexOf(group->checkedAction()) + notches;
        settings.set(speedSetting, speeds[index].second);
        apply(index);
    };
    QObject::connect(group, &QActionGroup::triggered, &playback, [choose] { choose(0); });
    onTrigger(actions.faster, &playback, [choose] { choose(+1); });
    onTrigger(actions.slower, &playback, [choose] { choose(-1); });

    const auto indexOf = [](double speed) {
        return std::ranges::find(speeds, speed, &decltype(speeds)::value_type::second)
               - speeds.begin();
    };
    const qsizetype stored = indexOf(settings.get(speedSetting));
    apply(stored < std::ssize(speeds) ? stored : indexOf(speedSetting.fallback));
}

} // namespace crosshatch::internal
