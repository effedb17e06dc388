#include "ui/widgets/main_window.h"

#include "ui/paint/icons.h"
#include "ui/widgets/board/board_area.h"
#include "ui/widgets/board/entry_panel.h"
#include "ui/widgets/board/verdict_bar.h"
#include "ui/widgets/card.h"
#include "ui/widgets/collection/collection_panel.h"
#include "ui/widgets/example_actions.h"
#include "ui/widgets/files/clipboard_actions.h"
#include "ui/widgets/files/file_actions.h"
#include "ui/widgets/generate/generate_flow.h"
#include "ui/widgets/help_actions.h"
#include "ui/widgets/mend/mend_pages.h"
#include "ui/widgets/mend/shift_actions.h"
#include "ui/widgets/view_actions.h"
#include "ui/widgets/watch/explanation_panel.h"
#include "ui/widgets/watch/player_bar.h"
#include "ui/widgets/watch/steps_panel.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QScreen>
#include <QSplitter>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace crosshatch::internal {
namespace {

const Setting<QByteArray> geometrySetting{"window/geometry"};
const Setting<QByteArray> columnsSetting{"window/columns"};
const Setting<QByteArray> stepColumnSetting{"window/stepColumn"};

constexpr int gutter = 10;

QSplitter* createSplitter(Qt::Orientation orientation)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(gutter);
    return splitter;
}

} // namespace

MainWindow::MainWindow(Settings& settings, QWidget* parent)
    : QMainWindow(parent)
    , m_settings(settings)
    , m_boardView(new BoardView(m_board, m_playback))
    , m_columns(createSplitter(Qt::Horizontal))
    , m_stepColumn(createSplitter(Qt::Vertical))
    , m_notices(new NoticeBar)
    , m_files(std::make_unique<FileActions>(m_document, settings, m_menus, *m_notices, *this))
    , m_clipboard(std::make_unique<ClipboardActions>(m_document, m_menus, *m_notices, this))
{
    setWindowIcon(applicationIcon());
    ViewActions::add(m_menus.view, settings, m_board, m_playback);
    HelpActions::add(m_menus.help, this);
    m_menus.file->addSeparator();
    connect(addMenuAction(m_menus.file, "quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}),
            &QAction::triggered, this, &QWidget::close);

    const auto* actions = new PlaybackActions(m_playback, m_menus.solve, m_columns);
    m_columns->addWidget(createCollectionColumn());
    m_columns->addWidget(createBoardColumn(*actions));
    m_columns->addWidget(createStepColumn(*actions));
    new ShiftActions(m_menus.edit, m_document, *m_boardView, *m_notices);
    new GenerateFlow(m_menus.puzzle, m_document, *m_notices, settings);
    m_columns->setStretchFactor(1, 1);
    m_columns->setContentsMargins(gutter, gutter, gutter, gutter);
    setCentralWidget(m_columns);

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
    m_settings.set(stepColumnSetting, m_stepColumn->saveState());
    event->accept();
}

Menus MainWindow::createMenus()
{
    QMenuBar* bar = menuBar();
    return {bar->addMenu(tr("&File")),   bar->addMenu(tr("&Edit")),  bar->addMenu(tr("&View")),
            bar->addMenu(tr("&Puzzle")), bar->addMenu(tr("&Solve")), bar->addMenu(tr("&Help"))};
}

QWidget* MainWindow::createCollectionColumn()
{
    auto* panel = new CollectionPanel(m_document, m_menus);
    connect(panel, &CollectionPanel::exportWanted, m_files.get(), &FileActions::exportSelection);
    connect(panel, &CollectionPanel::remarked, m_notices, &NoticeBar::inform);
    connect(panel, &CollectionPanel::puzzleReached, m_boardView, qOverload<>(&QWidget::setFocus));
    return new Card(panel);
}

QWidget* MainWindow::createBoardColumn(const PlaybackActions& actions)
{
    auto* footer = new QWidget;
    auto* rows = new QVBoxLayout(footer);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addWidget(new VerdictBar(m_board, m_playback, actions.solution));
    rows->addWidget(new PlayerBar(m_playback, actions, m_settings));

    auto* column = new QWidget;
    auto* parts = new QVBoxLayout(column);
    parts->setContentsMargins({});
    parts->addWidget(m_notices);
    parts->addWidget(new BoardArea(m_boardView, footer), 1);
    return column;
}

QWidget* MainWindow::createStepColumn(const PlaybackActions& actions)
{
    auto* entry = new EntryPanel(*m_boardView, m_playback);
    connect(entry, &EntryPanel::exampleWanted, ExampleActions::add(m_menus.puzzle, m_document),
            &QAction::trigger);

    auto* pages = new QStackedWidget;
    pages->addWidget(entry);
    pages->addWidget(new ExplanationPanel(m_playback, actions));
    connect(&m_playback, &Playback::stateChanged, pages, [this, pages] {
        pages->setCurrentIndex(m_playback.stage() == Playback::Stage::Idle ? 0 : 1);
    });

    auto* steps = new StepsPanel(m_playback, m_settings, m_menus.solve);
    auto* stepsOrMending = new MendPages(m_mender, m_playback, *m_boardView, steps, *pages);
    connect(entry, &EntryPanel::mendingWanted, stepsOrMending->addRequestTo(m_menus.puzzle),
            &QAction::trigger);

    m_stepColumn->addWidget(new Card(pages));
    m_stepColumn->addWidget(new Card(stepsOrMending));
    m_stepColumn->setMinimumWidth(220);
    return m_stepColumn;
}

void MainWindow::restoreLayout()
{
    if (!restoreGeometry(m_settings.get(geometrySetting)))
        resize(QSize(1180, 780).boundedTo(screen()->availableSize()));
    if (!m_columns->restoreState(m_settings.get(columnsSetting)))
        m_columns->setSizes({240, width() - 240 - width() / 4 - 4 * gutter, width() / 4});
    if (!m_stepColumn->restoreState(m_settings.get(stepColumnSetting)))
        m_stepColumn->setSizes({height() * 2 / 5, height() * 3 / 5});
}

} // namespace crosshatch::internal
