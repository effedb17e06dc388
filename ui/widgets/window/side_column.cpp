#include "ui/widgets/window/side_column.h"

#include "ui/widgets/board/board_view.h"
#include "ui/widgets/common/card.h"
#include "ui/widgets/mend/mend_panel.h"

#include <QVBoxLayout>

namespace crosshatch::internal {
namespace {

constexpr Setting<bool> stepListSetting{"view/steps", true};

/// Unlike a QStackedWidget, it neither measures nor keeps room for the pages that are not shown.
QWidget* holderOf(std::initializer_list<QWidget*> pages)
{
    auto* holder = new QWidget;
    auto* layout = new QVBoxLayout(holder);
    layout->setContentsMargins({});
    for (QWidget* page : pages) {
        page->hide();
        layout->addWidget(page);
    }
    return holder;
}

} // namespace

SideColumn::SideColumn(const Pages& pages, Workbench& bench, BoardView& board,
                       const Actions& actions, Settings& settings)
    : QSplitter(Qt::Vertical)
    , m_pages(pages)
    , m_bench(bench)
    , m_board(board)
    , m_actions(actions)
    , m_settings(settings)
    , m_mendPage(scrolling([this] { return m_mendPanel = new MendPanel(m_bench, m_board); }))
    , m_upper(holderOf({m_pages.entry, m_pages.ready, m_pages.explanation, m_pages.game,
                        m_pages.recap, m_pages.check}))
    , m_lower(holderOf({m_pages.steps, m_mendPage}))
{
    setChildrenCollapsible(false);
    // However much the cards and a notice have to say, they never make the window grow.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    addWidget(new Card(m_upper));
    addWidget(new Card(m_lower));

    onTrigger(actions.mend, this, [this] {
        m_mendPanelAwaitsFocus = true;
        m_bench.choose(Mode::Enter);
        m_bench.mender().request();
        refresh();
    });
    connect(&bench, &Workbench::changed, this, &SideColumn::refresh);
    actions.showSteps->setCheckable(true);
    actions.showSteps->setChecked(settings.get(stepListSetting));
    connect(actions.showSteps, &QAction::toggled, this, &SideColumn::refresh);
    onTrigger(actions.showSteps, this, [this](bool on) { m_settings.set(stepListSetting, on); });
    refresh();
}

void SideColumn::setPresenting(bool presents)
{
    m_isPresenting = presents;
    refresh();
}

void SideColumn::resizeEvent(QResizeEvent* event)
{
    // The step list makes way until the user asks for it.
    if (const bool isShort = window()->height() < lowWindow;
        std::exchange(m_isShort, isShort) != isShort)
        m_actions.showSteps->setChecked(!isShort && m_settings.get(stepListSetting));
    QSplitter::resizeEvent(event);
}

void SideColumn::refresh()
{
    m_actions.mend->setEnabled(m_bench.puzzleState() == PuzzleState::Faulty);
    const Playback::Stage stage = m_bench.playback().stage();
    if (m_bench.mender().isInView()) {
        turnTo(m_upper, stage == Playback::Stage::End ? m_pages.explanation : nullptr);
        turnTo(m_lower, m_mendPage);
        m_mendPanel->setShowsDigitPad(m_bench.mode() == Mode::Enter
                                      && stage == Playback::Stage::Idle);
        if (std::exchange(m_mendPanelAwaitsFocus, false))
            m_mendPanel->focusRepairs();
        return;
    }
    turnTo(m_upper, stage == Playback::Stage::Idle ? pageOfMode() : m_pages.explanation);
    // All Steps Here is nothing without its list.
    const Storyboard& shown = *m_bench.playback().storyboard();
    const bool wantsSteps =
        (m_actions.showSteps->isChecked() && !m_isPresenting) || !shown.isPath();
    const bool hasSteps =
        shown.question() != nullptr ? shown.stepCount() > 1 : tabOf(m_bench.mode()) == Mode::Watch;
    turnTo(m_lower, hasSteps && wantsSteps ? m_pages.steps : nullptr);
}

QWidget* SideColumn::pageOfMode() const
{
    switch (m_bench.mode()) {
    case Mode::Enter:
        break;
    case Mode::Watch:
    case Mode::WatchGame:
        return m_isPresenting ? m_pages.explanation : m_pages.ready;
    case Mode::Solve:
        return m_bench.showsRecap() ? m_pages.recap : m_pages.game;
    case Mode::Check:
        return m_pages.check;
    }
    return m_pages.entry;
}

void SideColumn::turnTo(QWidget* card, QWidget* page)
{
    for (QWidget* other : card->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (other == page)
            continue;
        // Qt would hand the keyboard from a widget that goes to whichever happens to be next.
        if (other->isAncestorOf(window()->focusWidget()))
            m_board.setFocus();
        other->hide();
    }
    if (page != nullptr)
        page->show();
    card->setHidden(page == nullptr);
}

} // namespace crosshatch::internal
