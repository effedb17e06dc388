#include "ui/widgets/watch/speed_box.h"

#include <QActionGroup>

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

SpeedBox::SpeedBox(Playback& playback, const Actions& actions, Settings& settings)
{
    setObjectName("speed");
    setToolTip(tr("Speed"));
    setAccessibleName(toolTip());
    setFocusPolicy(Qt::TabFocus);
    auto* group = new QActionGroup(this);
    actions.speedMenu->addSeparator();
    for (const auto& [text, speed] : speeds) {
        QAction* item = group->addAction(actions.speedMenu->addAction(text));
        item->setCheckable(true);
        onTrigger(item, this, [this, index = count()] { setCurrentIndex(index); });
        addItem(text, speed);
    }
    onTrigger(actions.faster, this, [this] { setCurrentIndex(currentIndex() + 1); });
    onTrigger(actions.slower, this, [this] { setCurrentIndex(currentIndex() - 1); });

    const int stored = findData(settings.get(speedSetting));
    setCurrentIndex(stored >= 0 ? stored : findData(speedSetting.fallback));
    const auto apply = [this, group, &playback, &actions] {
        playback.setSpeed(currentData().toDouble());
        group->actions().at(currentIndex())->setChecked(true);
        actions.faster->setEnabled(currentIndex() + 1 < count());
        actions.slower->setEnabled(currentIndex() > 0);
    };
    apply();
    connect(this, &QComboBox::currentIndexChanged, this, [this, apply, &settings] {
        apply();
        settings.set(speedSetting, currentData().toDouble());
    });
}

} // namespace crosshatch::internal
