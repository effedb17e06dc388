#include "ui/widgets/window/main_window.h"

#include "ui/paint/icons.h"
#include "ui/widgets/attempt/attempt_panel.h"
#include "ui/widgets/attempt/mode_switch.h"
#include "ui/widgets/board/announcer.h"
#include "ui/widgets/board/board_area.h"
#include "ui/widgets/board/entry_panel.h"
#include "ui/widgets/board/verdict_bar.h"
#include "ui/widgets/collection/collection_panel.h"
#include "ui/widgets/common/card.h"
#include "ui/widgets/files/clipboard_actions.h"
#include "ui/widgets/files/file_actions.h"
#include "ui/widgets/generate/generate_flow.h"
#include "ui/widgets/help/help_actions.h"
#include "ui/widgets/learn/technique_guide.h"
#include "ui/widgets/mend/shift_actions.h"
#include "ui/widgets/print/picture_actions.h"
#include "ui/widgets/print/print_actions.h"
#include "ui/widgets/watch/explanation_panel.h"
#include "ui/widgets/watch/player_bar.h"
#include "ui/widgets/watch/steps_panel.h"
#include "ui/widgets/window/example_actions.h"
#include "ui/widgets/window/side_column.h"
#include "ui/widgets/window/undo_actions.h"
#include "ui/widgets/window/view_actions.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QScreen>
#include <QSplitter>
#include <QVBoxLayout>

namespace crosshatch::internal {
namespace {

const Setting<QByteArray> geometrySetting{"window/geometry"};
const Setting<QByteArray> columnsSetting{"window/columns"};
const Setting<QByteArray> sideColumnSetting{"window/sideColumn"};

} // namespace

MainWindow::MainWindow(Settings& settings, ProgressStore& progress, QWidget* parent)
    : QMainWindow(parent)
    , m_settings(settings)
    , m_attempt(m_document, progress)
    , m_boardView(new BoardView(m_board, m_playback))
    , m_columns(new QSplitter)
    , m_notices(new NoticeBar)
    , m_files(std::make_unique<FileActions>(m_document, settings, m_menus, *m_notices, *this))
{
    setWindowIcon(applicationIcon());
    new UndoActions(m_document, m_attempt, m_menus.edit, m_columns);
    m_clipboard =
        std::make_unique<ClipboardActions>(m_document, m_board, m_menus, *m_notices, this);
    ViewActions::add(m_menus.view, settings, m_board, m_playback, *m_notices);
    HelpActions::add(m_menus.help, m_playback, this);
    m_menus.file->addSeparator();
    new PictureActions(m_board, m_playback, m_menus, *m_notices, this);
    new PrintActions(m_document, m_playback, m_menus.file, *m_notices, this);
    new Announcer(*m_boardView, m_board, m_playback);
    m_menus.file->addSeparator();
    connect(addMenuAction(m_menus.file, "quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}),
            &QAction::triggered, this, &QWidget::close);
    connect(&progress, &ProgressStore::failed, m_notices, &NoticeBar::warn);

    const auto* player = new PlaybackActions(m_playback, m_menus.watch, m_columns);
    const auto* solving = new AttemptActions(m_attempt, m_board.hint(), m_board, m_playback,
                                             settings, m_menus.solve, m_columns);
    m_columns->addWidget(createCollectionColumn(progress));
    m_columns->addWidget(createBoardColumn(*player, *solving));
    m_sideColumn = createSideColumn(*solving);
    m_columns->addWidget(m_sideColumn);
    new ShiftActions(m_menus.edit, m_document, m_attempt, *m_boardView, *m_notices);
    new GenerateFlow(m_menus.puzzle, m_document, m_attempt, m_playback, *m_notices, settings);
    m_columns->setStretchFactor(1, 1);
    m_columns->setChildrenCollapsible(false);
    m_columns->setHandleWidth(cardGap);
    // In a small window the list can be pushed aside, to make room for the board.
    m_columns->setCollapsible(0, true);

    setCentralWidget(new QWidget);
    auto* rows = new QVBoxLayout(centralWidget());
    rows->setContentsMargins(cardGap, cardGap, cardGap, cardGap);
    rows->addWidget(m_notices);
    rows->addWidget(m_columns, 1);

    restoreLayout();
    m_boardView->setFocus();
    connect(&m_document, &Document::replaced, m_boardView, qOverload<>(&QWidget::setFocus));
}

MainWindow::~MainWindow()
{
    // The widgets refer to members, which would otherwise go first.
    delete takeCentralWidget();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!m_files->maybeClose()) {
        event->ignore();
        return;
    }
    m_settings.set(geometrySetting, saveGeometry());
    m_settings.set(columnsSetting, m_columns->saveState());
    m_settings.set(sideColumnSetting, m_sideColumn->saveState());
    event->accept();
}

Menus MainWindow::createMenus()
{
    QMenuBar* bar = menuBar();
    return {bar->addMenu(tr("&File")),   bar->addMenu(tr("&Edit")),  bar->addMenu(tr("&View")),
            bar->addMenu(tr("&Puzzle")), bar->addMenu(tr("&Watch")), bar->addMenu(tr("&Solve")),
            bar->addMenu(tr("&Help"))};
}

QWidget* MainWindow::createCollectionColumn(ProgressStore& progress)
{
    auto* panel = new CollectionPanel(m_document, m_menus, *m_notices);
    connect(panel, &CollectionPanel::exportWanted, m_files.get(), &FileActions::exportSelection);
    connect(panel, &CollectionPanel::puzzleReached, m_boardView, qOverload<>(&QWidget::setFocus));
    panel->model().showProgress(progress);
    return new Card(panel);
}

QWidget* MainWindow::createBoardColumn(const PlaybackActions& player, const AttemptActions& solving)
{
    auto* footer = new QWidget;
    auto* rows = new QVBoxLayout(footer);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addWidget(new VerdictBar(m_board, m_playback, player.solution));
    rows->addWidget(new PlayerBar(m_playback, player, m_settings));
    return new BoardArea(new ModeSwitch({solving.enterClues, solving.solveMyself}), m_boardView,
                         footer);
}

QSplitter* MainWindow::createSideColumn(const AttemptActions& solving)
{
    auto* entry = new EntryPanel(*m_boardView, m_playback);
    connect(entry, &EntryPanel::exampleWanted, ExampleActions::add(m_menus.puzzle, m_document),
            &QAction::trigger);
    auto* attempt = new AttemptPanel(m_attempt, m_board.hint(), solving,
                                     findChild<QAction*>("showCandidates"), *m_boardView);
    auto* explanation = new ExplanationPanel(m_playback, {solving.takeOver, solving.backToGame});
    connect(explanation, &ExplanationPanel::techniqueAsked, this, [this](Technique technique) {
        m_playback.pause();
        TechniqueGuide::showPage(technique, m_playback.hasReducedMotion(), this);
    });
    auto* steps = new StepsPanel(m_playback, m_settings, m_menus.watch);
    connect(explanation, &ExplanationPanel::allTechniquesWanted,
            findChild<QAction*>("all-techniques"), &QAction::trigger);
    auto* column = new SideColumn({entry, attempt, explanation, steps}, *m_boardView, m_attempt,
                                  m_board.hint(), m_mender, m_playback);
    connect(entry, &EntryPanel::mendingWanted, column->addMendRequest(m_menus.puzzle),
            &QAction::trigger);
    connect(m_boardView, &BoardView::typingFinished, &m_mender, &Mender::offerAfterTyping);
    return column;
}

void MainWindow::restoreLayout()
{
    if (!restoreGeometry(m_settings.get(geometrySetting)))
        resize(QSize(1280, 790).boundedTo(screen()->availableSize()));
    if (!m_columns->restoreState(m_settings.get(columnsSetting)))
        m_columns->setSizes({width() * 9 / 32, width() * 15 / 32 - 4 * cardGap, width() / 4});
    if (!m_sideColumn->restoreState(m_settings.get(sideColumnSetting)))
        m_sideColumn->setSizes({20 * fontMetrics().height(), 1});
}

} // namespace crosshatch::internal
