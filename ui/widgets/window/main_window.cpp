#include "ui/widgets/window/main_window.h"

#include "ui/model/game/game_places.h"
#include "ui/paint/icons.h"
#include "ui/widgets/board/announcer.h"
#include "ui/widgets/board/board_area.h"
#include "ui/widgets/board/puzzle_traits.h"
#include "ui/widgets/check/check_panel.h"
#include "ui/widgets/collection/collection_panel.h"
#include "ui/widgets/common/card.h"
#include "ui/widgets/export/export_flow.h"
#include "ui/widgets/files/clipboard_actions.h"
#include "ui/widgets/files/file_actions.h"
#include "ui/widgets/generate/generate_flow.h"
#include "ui/widgets/help/help_actions.h"
#include "ui/widgets/learn/course_window.h"
#include "ui/widgets/learn/reasoning_dialog.h"
#include "ui/widgets/mend/shift_actions.h"
#include "ui/widgets/print/picture_actions.h"
#include "ui/widgets/print/print_actions.h"
#include "ui/widgets/solve/game_actions.h"
#include "ui/widgets/solve/game_offers.h"
#include "ui/widgets/solve/game_panel.h"
#include "ui/widgets/solve/recap_panel.h"
#include "ui/widgets/start/entry_panel.h"
#include "ui/widgets/start/examples.h"
#include "ui/widgets/start/new_games.h"
#include "ui/widgets/start/unfinished_games.h"
#include "ui/widgets/watch/explanation_panel.h"
#include "ui/widgets/watch/path_choices.h"
#include "ui/widgets/watch/playback_actions.h"
#include "ui/widgets/watch/playing_on.h"
#include "ui/widgets/watch/ready_panel.h"
#include "ui/widgets/watch/speed_actions.h"
#include "ui/widgets/watch/step_copying.h"
#include "ui/widgets/watch/steps_panel.h"
#include "ui/widgets/window/board_footer.h"
#include "ui/widgets/window/panes.h"
#include "ui/widgets/window/presenter.h"
#include "ui/widgets/window/side_column.h"
#include "ui/widgets/window/top_bar.h"
#include "ui/widgets/window/undo_actions.h"
#include "ui/widgets/window/view_actions.h"
#include "ui/widgets/window/window_keys.h"

#include <QCloseEvent>
#include <QVBoxLayout>

namespace crosshatch::internal {
namespace {

const Setting<QByteArray> geometrySetting{"window/geometry"};
constexpr auto courseFile = "course.json";

} // namespace

MainWindow::MainWindow(Settings& settings, ProgressStore& progress, QWidget* parent)
    : QMainWindow(parent)
    , m_settings(settings)
    , m_progress(progress)
    , m_boardView(new BoardView(m_board, m_bench))
    , m_notices(new NoticeBar)
    , m_files(std::make_unique<FileActions>(m_document, m_bench.games(), settings, m_actions,
                                            *m_notices, *this))
    , m_clipboard(
          std::make_unique<ClipboardActions>(m_bench, selection(), m_actions, *m_notices, this))
{
    moveGamePlacesIntoGames(settings, progress);
    setWindowIcon(applicationIcon());
    setCentralWidget(new QWidget);
    bindActions();
    bindExporting();
    arrangeParts();

    if (!restoreGeometry(m_settings.get(geometrySetting)))
        resizeWithinScreen(*this, {1280, 810});
    m_boardView->setFocus();
    connect(&m_document, &Document::replaced, m_boardView, qOverload<>(&QWidget::setFocus));
    connect(&progress, &ProgressStore::failed, m_notices, &NoticeBar::warn);
}

MainWindow::~MainWindow()
{
    // The parts refer to members, which would otherwise go first.
    delete takeCentralWidget();
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        m_bench.game().reload();
    // No step is to pass unseen behind a dialog.
    if (event->type() == QEvent::WindowBlocked)
        pauseWatching();
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_printing->maybeStop() && m_exporting->maybeStop()
                       && m_files->maybeClose());
    // The next start is not to fill the screen.
    if (event->isAccepted() && !m_actions.present->isChecked())
        m_settings.set(geometrySetting, saveGeometry());
}

void MainWindow::bindActions()
{
    QWidget* owner = centralWidget();
    onTrigger(m_actions.quit, this, &QWidget::close);
    UndoActions::bind(m_actions, m_bench.timeline());
    ViewActions::bind(m_actions, m_settings, m_bench, *m_notices);
    HelpActions::bind(m_actions, this);
    onTrigger(m_actions.course, this, [this] { course().resume(); });
    connect(&m_bench.recapper(), &Recapper::overlooked, this, &MainWindow::makeDue);
    ReasoningDialog::bind(m_actions.checkReasoning, m_bench, owner);
    Examples::bind(m_actions, m_document);
    m_newGames = new NewGames(m_bench, *m_files, m_actions, owner);
    bindSpeeds(m_actions, m_bench.playback(), m_settings);
    bindStepCopying(m_actions, m_bench);
    bindPuzzleTraits(m_actions.describe, m_bench, *m_boardView, *m_notices);
    new PlaybackActions(m_bench, m_actions, owner);
    new PathChoices(m_bench.playback(), m_settings, m_actions, *m_notices, owner);
    new GameOffers(m_bench, *m_notices);
    GameActions::bind(m_bench, *m_boardView, m_actions, m_settings);
    ShiftActions::bind(m_actions, m_bench, *m_boardView, *m_notices);
    new GenerateFlow(m_actions.generate, m_bench, *m_notices, m_settings);
    new Announcer(*m_boardView, m_board, m_bench);
    new WindowKeys(*this, m_actions.quit);
}

void MainWindow::bindExporting()
{
    auto* pictures =
        new PictureActions(m_document, m_board, m_bench.playback(), m_actions, *m_notices, this);
    m_printing = new PrintActions(m_bench, selection(), m_actions, *m_notices, this);
    m_exporting =
        std::make_unique<ExportFlow>(m_files->context(), m_bench.playback(), selection(), [this] {
            m_list->model().showAllRead();
            return m_list->model().shownPuzzles();
        });
    onTrigger(m_actions.exportAny, m_exporting.get(), &ExportFlow::ask);
    connect(m_exporting.get(), &ExportFlow::pictureWanted, pictures, &PictureActions::askAndSave);
    connect(m_exporting.get(), &ExportFlow::printingWanted, m_actions.print, &QAction::trigger);
}

void MainWindow::arrangeParts()
{
    auto* top = new TopBar(m_bench, m_actions);
    QWidget* list = createList();
    auto* footer = new BoardFooter(m_bench, m_actions);
    auto* board = new BoardArea(m_boardView, footer);
    connect(board, &BoardArea::gridMoved, top, [this, top, board](QPoint centre) {
        top->centreTabsOn(board->mapTo(centralWidget(), centre).x() - top->x());
    });
    ExplanationPanel* explanation = createExplanation();
    SideColumn* side = createSideColumn(explanation);
    auto* panes = new Panes({list, board, m_notices, side}, m_actions.showList, m_settings);
    const auto followMode = [this, panes] {
        panes->setShowsPicture(m_bench.mode() == Mode::Check);
    };
    connect(&m_bench, &Workbench::changed, panes, followMode);
    onTrigger(m_actions.present, m_notices, [this] { m_notices->dismiss(); });
    new Presenter({*this, *panes, *side, *explanation, {top, footer}}, m_bench, m_actions,
                  m_settings);

    auto* rows = new QVBoxLayout(centralWidget());
    rows->setContentsMargins(cardGap, cardGap / 2, cardGap, cardGap);
    rows->setSpacing(cardGap / 2);
    rows->addWidget(top);
    rows->addWidget(panes, 1);
}

Selection MainWindow::selection() const
{
    return [this] { return m_list->severalSelected(); };
}

void MainWindow::pauseWatching()
{
    // A hint's step stops by itself, and pausing it would withdraw the hint.
    if (m_bench.hint().stage() != Hint::Stage::Step)
        m_bench.playback().pause();
}

CourseWindow& MainWindow::course()
{
    pauseWatching();
    if (m_course == nullptr) {
        m_course = new CourseWindow(m_progress.pathBeside(courseFile), this);
        connect(m_course, &CourseWindow::wholePuzzleWanted, m_newGames, &NewGames::startFor);
        connect(m_newGames, &NewGames::started, m_course, &QDialog::accept);
    }
    m_course->catchUp(m_bench.playback().manner().reducesMotion);
    return *m_course;
}

void MainWindow::makeDue(const Lesson& lesson)
{
    CourseRecord record(m_progress.pathBeside(courseFile));
    connect(&record, &CourseRecord::failed, m_notices, &NoticeBar::warn);
    record.addOverlooked(lesson);
    if (m_course != nullptr)
        m_course->catchUp(m_bench.playback().manner().reducesMotion);
}

QWidget* MainWindow::createList()
{
    auto* panel = m_list = new CollectionPanel(m_document, m_bench.games(), m_actions, *m_notices);
    connect(panel, &CollectionPanel::puzzleReached, m_boardView, qOverload<>(&QWidget::setFocus));
    return panel;
}

ExplanationPanel* MainWindow::createExplanation()
{
    const auto* playingOn = new PlayingOn(m_bench, m_actions, centralWidget());
    auto* explanation = new ExplanationPanel(m_bench, m_actions, playingOn->offers());
    connect(explanation, &ExplanationPanel::lessonAsked, this,
            [this](const Lesson& lesson) { course().openAt(lesson, CourseWindow::Page::Lesson); });
    connect(explanation, &ExplanationPanel::drillAsked, this,
            [this](const Lesson& lesson) { course().openAt(lesson, CourseWindow::Page::Drill); });
    return explanation;
}

SideColumn* MainWindow::createSideColumn(ExplanationPanel* explanation)
{
    auto* games = new UnfinishedGames(m_bench, *m_files, m_actions.gamesMenu, centralWidget());
    auto* recap = new RecapPanel(m_bench, m_actions);
    connect(recap, &RecapPanel::drillAsked, this,
            [this](const Lesson& lesson) { course().openAt(lesson, CourseWindow::Page::Drill); });

    return new SideColumn(
        {.entry = scrolling(
             new EntryPanel(m_bench, *m_boardView, m_actions, *games, m_files->context().recent)),
         .ready = scrolling([this] { return new ReadyPanel(m_bench, m_actions); }),
         .explanation = explanation,
         .game = scrolling([this] { return new GamePanel(m_bench, m_actions, *m_boardView); }),
         .recap = recap,
         .check =
             scrolling([this] { return new CheckPanel(m_bench, *m_boardView, m_actions.pencil); }),
         .steps = new StepsPanel(m_bench, m_actions)},
        m_bench, *m_boardView, m_actions, m_settings);
}

} // namespace crosshatch::internal
