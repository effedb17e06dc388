#include "ui/widgets/window/presenter.h"

#include "ui/widgets/common/stored_actions.h"
#include "ui/widgets/window/floating_controls.h"

#include <QFontInfo>

#include <cmath>

namespace crosshatch::internal {
namespace {

// Text sizes are notches from the usual one.
constexpr Setting<int> deskTextSetting{"view/textSize"};
constexpr Setting<int> presentedTextSetting{"view/presentedTextSize"};
constexpr int smallestNotch = -4;
constexpr int largestNotch = 8;
constexpr double growthOfNotch = 1.12;
/// A rule of thumb for slides that are read from the back of a room.
constexpr double linesOnScreen = 30;

constexpr Setting<bool> holdSetting{"watch/holdAtQuestion"};

} // namespace

Presenter::Presenter(Parts parts, Workbench& bench, const Actions& actions, Settings& settings)
    : QObject(parts.window.centralWidget())
    , m_parts(std::move(parts))
    , m_bench(bench)
    , m_actions(actions)
    , m_settings(settings)
{
    actions.present->setCheckable(true);
    connect(actions.present, &QAction::toggled, this, &Presenter::setPresenting);
    onTrigger(actions.largerText, this, [this] { changeTextSize(+1); });
    onTrigger(actions.smallerText, this, [this] { changeTextSize(-1); });
    storeSwitch(actions.holdAtQuestion, settings, holdSetting,
                [&bench](bool holds) { bench.playback().setHoldsAtQuestion(holds); });
    for (auto signal : {&Document::currentPuzzleChanged, &Document::retitled})
        connect(&bench.document(), signal, this, &Presenter::nameThePuzzle);
    connect(actions.holdAtQuestion, &QAction::toggled, this, &Presenter::nameThePuzzle);
    if (settings.get(deskTextSetting) != 0)
        applyTextSize();
}

bool Presenter::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        applyTextSize();
    else if (event->type() == QEvent::WindowStateChange && !m_parts.window.isFullScreen()
             && !m_parts.window.isMinimized())
        m_actions.present->setChecked(false);
    return false;
}

void Presenter::setPresenting(bool presents)
{
    QMainWindow& window = m_parts.window;
    window.removeEventFilter(this);
    lendKeys(presents);
    window.menuBar()->setHidden(presents);
    for (QWidget* trimming : std::as_const(m_parts.trimmings))
        trimming->setHidden(presents);
    m_parts.side.setPresenting(presents);
    m_parts.panes.setPresenting(presents);
    nameThePuzzle();

    if (presents) {
        m_bench.follow(Intent::Present);
        m_stateBefore = window.windowState();
        window.showFullScreen();
        window.installEventFilter(this);
        m_controls = std::make_unique<FloatingControls>(m_bench, m_actions, m_parts.side);
    } else {
        m_controls.reset();
        window.setWindowState(m_stateBefore & ~Qt::WindowFullScreen);
    }
    applyTextSize();
}

void Presenter::lendKeys(bool lends)
{
    QMainWindow& window = m_parts.window;
    qDeleteAll(std::exchange(m_remote, {}));
    // The keys of a hidden menu bar work only if the window has its menus too.
    for (QAction* menu : window.menuBar()->actions())
        lends ? window.addAction(menu) : window.removeAction(menu);
    for (const auto& [action, keys] : m_lentKeys.asKeyValueRange())
        action->setShortcuts(keys);
    m_lentKeys.clear();
    if (!lends)
        return;

    const auto lend = [&](QAction* owner, Qt::Key key, auto command) {
        m_lentKeys[owner] = owner->shortcuts();
        owner->setShortcut(key == Qt::Key_Escape ? Qt::ALT | Qt::Key_Home : Qt::CTRL | key);
        auto* action = m_remote.emplace_back(new QAction(this));
        action->setShortcut(key);
        window.addAction(action);
        // Queued, since leaving deletes this very action.
        connect(action, &QAction::triggered, this, command, Qt::QueuedConnection);
    };
    lend(m_actions.nextPuzzle, Qt::Key_PageDown, &Presenter::stepForward);
    lend(m_actions.previousPuzzle, Qt::Key_PageUp, &Presenter::stepBack);
    lend(m_actions.first, Qt::Key_Escape, [this] { m_actions.present->setChecked(false); });
}

void Presenter::stepForward()
{
    const Playback& playback = m_bench.playback();
    const bool hasEnded =
        playback.stage() == Playback::Stage::End && playback.storyboard()->isComplete();
    (hasEnded || !m_bench.allows(Mode::Watch) ? m_actions.nextPuzzle : m_actions.stepForward)
        ->trigger();
}

void Presenter::stepBack()
{
    const bool isAtStart = m_bench.playback().stage() == Playback::Stage::Idle;
    (isAtStart ? m_actions.previousPuzzle : m_actions.stepBack)->trigger();
}

void Presenter::changeTextSize(int notches)
{
    m_settings.set(textSizeSetting(), std::clamp(m_settings.get(textSizeSetting()) + notches,
                                                 smallestNotch, largestNotch));
    applyTextSize();
}

void Presenter::applyTextSize()
{
    const QMainWindow& window = m_parts.window;
    const double forRoom = std::min(window.height() * 1.0, window.width() * 9.0 / 16)
                           / linesOnScreen / QFontInfo(window.font()).pixelSize();
    const int notches = std::clamp(m_settings.get(textSizeSetting()), smallestNotch, largestNotch);
    m_parts.explanation.setTextScale(
        std::pow(growthOfNotch, notches)
        * (m_actions.present->isChecked() ? std::max(forRoom, 1.0) : 1));
}

void Presenter::nameThePuzzle()
{
    const Document& document = m_bench.document();
    const QString title = document.title();
    QStringList parts{title.isEmpty() ? tr("Puzzle %L1").arg(document.currentIndex() + 1) : title};
    if (m_actions.holdAtQuestion->isChecked())
        parts << tr("Held at each question");
    m_parts.explanation.setCaption(m_actions.present->isChecked() ? parts.join(" · ") : QString());
}

const Setting<int>& Presenter::textSizeSetting() const
{
    return m_actions.present->isChecked() ? presentedTextSetting : deskTextSetting;
}

} // namespace crosshatch::internal
