#include "ui/widgets/solve/game_panel.h"

#include "ui/paint/icons.h"
#include "ui/text/phrases.h"

#include <QAction>
#include <QGridLayout>
#include <QGuiApplication>
#include <QWindow>

namespace crosshatch::internal {
namespace {

/// Counts the time spent on the game, and shows it if that is switched on. It runs only while the
/// game is unfinished and in Solve, and its window is the active one.
class GameTimer : public QLabel {
    Q_DECLARE_TR_FUNCTIONS(crosshatch::internal::GameTimer)

public:
    GameTimer(Workbench& bench, const QAction* showTimer, QWidget* parent = nullptr)
        : QLabel(parent)
        , m_bench(bench)
    {
        setObjectName("gameTimer");
        setAccessibleDescription(tr("Time spent on this puzzle"));
        setForegroundRole(QPalette::PlaceholderText);
        setHidden(!showTimer->isChecked());
        m_ticks->setInterval(1000);
        m_ticks->setTimerType(Qt::PreciseTimer);

        connect(m_ticks, &QTimer::timeout, this, [this] {
            m_bench.game().countSecond();
            refresh();
        });
        connect(showTimer, &QAction::toggled, this, &QWidget::setVisible);
        connect(&bench, &Workbench::changed, this, &GameTimer::refresh);
        // Both are queued, so that the window knows by then whether it is active.
        connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, &GameTimer::refresh,
                Qt::QueuedConnection);
        QMetaObject::invokeMethod(this, &GameTimer::refresh, Qt::QueuedConnection);
    }

private:
    void refresh()
    {
        Game& game = m_bench.game();
        setText(Phrase::clock(game.state().seconds));
        const bool runs = m_bench.mode() == Mode::Solve && game.progress() != Progress::Finished
                          && isActiveWindow();
        if (runs && !m_ticks->isActive()) {
            m_ticks->start();
        } else if (!runs) {
            m_ticks->stop();
            game.storeTime();
        }
    }

    Workbench& m_bench;
    QTimer* m_ticks = new QTimer(this);
};

/// A heading, and below it the buttons in rows of five.
QLayout* groupOfTools(const QString& title, const QList<QAction*>& tools)
{
    constexpr int columns = 5;
    auto* grid = new QGridLayout;
    grid->addWidget(labelOf(Voice::Caption, title), 0, 0, 1, columns);
    for (int column = 0; column < columns; ++column)
        grid->setColumnStretch(column, 1);

    for (int index = 0; index < tools.size(); ++index) {
        QAction* tool = tools[index];
        nameKeyInToolTip(tool);
        QToolButton* button = buttonOf(tool);
        button->setAccessibleName(title + ": " + withoutMnemonic(tool->text()));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(button, 1 + index / columns, index % columns);
    }
    return grid;
}

/// Buttons for the solving tools. It is shown while More Tools is on.
class ToolTray : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(crosshatch::internal::ToolTray)

public:
    explicit ToolTray(const Actions& actions, QWidget* parent = nullptr)
        : QWidget(parent)
    {
        setObjectName("toolTray");
        actions.clearColours->setIcon(symbolIcon("erase"));
        actions.clearColours->setIconVisibleInMenu(false);
        for (Digit digit : DigitSet::all())
            actions.digitFilters[digit.index()]->setIconText(QString::number(digit.value()));
        // As books write a cell with two candidates.
        actions.pairFilter->setIconText(QStringLiteral("xy"));

        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addLayout(groupOfTools(tr("Colour cells"), actions.colourCellsMenu->actions()
                                                               << actions.clearColours));
        layout->addLayout(
            groupOfTools(tr("Colour pencil marks"), actions.colourMarksMenu->actions()));
        layout->addLayout(groupOfTools(tr("Filter"), actions.filterMenu->actions()));
        layout->addWidget(
            wideButton("fillNotes", actions.fillNotes->iconText(), actions.fillNotes));
        layout->addWidget(checkBoxOf(actions.typeIn, tr("Type in my digits")));
        layout->addWidget(checkBoxOf(actions.showTimer, tr("Timer")));

        setHidden(!actions.showTools->isChecked());
        connect(actions.showTools, &QAction::toggled, this, &QWidget::setVisible);
    }
};

QWidget* disclosureOf(QAction* action)
{
    const auto point = [action](bool isOpen) {
        action->setIcon(symbolIcon(isOpen ? "down" : "next"));
    };
    point(action->isChecked());
    QToolButton* button = buttonOf(action, Emphasis::Flat);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QObject::connect(action, &QAction::toggled, button, point);
    return button;
}

} // namespace

GamePanel::GamePanel(Workbench& bench, const Actions& actions, BoardView& board)
    : PadPanel("gameTitle", board, actions.pencil)
    , m_bench(bench)
    , m_why(offerOf(actions.showWhy))
{
    addBesideTitle(new GameTimer(bench, actions.showTimer, this));
    m_text->setObjectName("gameText");
    m_text->setAccessibleName(tr("Hint"));
    // With the tray open a low card scrolls anyway, so a hint may as well be legible.
    const auto keepRoomForText = [this](bool hasTray) {
        m_text->setMinimumHeight((hasTray ? 6 : 3) * fontMetrics().lineSpacing());
    };
    keepRoomForText(actions.showTools->isChecked());
    connect(actions.showTools, &QAction::toggled, this, keepRoomForText);

    QPushButton* hint = offerOf(actions.hint, Emphasis::Primary);
    hint->setIcon(actions.hint->icon());
    auto* tools = new QVBoxLayout;
    tools->setSpacing(0);
    tools->addWidget(checkBoxOf(actions.showCandidates, tr("Automatic pencil marks")));
    tools->addWidget(checkBoxOf(actions.markMistakes, tr("Mark mistakes")));
    tools->addWidget(disclosureOf(actions.showTools), 0, Qt::AlignLeading);
    tools->addWidget(new ToolTray(actions, this));

    column()->addWidget(hint);
    column()->addWidget(m_why);
    column()->addWidget(offerOf(actions.removeWrong));
    column()->addSpacing(controlGap);
    column()->addWidget(m_text, 1);
    column()->addLayout(tools);
    column()->addLayout(rowOf({wideButton("restart", actions.restart->iconText(), actions.restart),
                               menuButton("newGame", actions.newGameMenu)}));

    connect(&bench, &Workbench::changed, this, &GamePanel::refresh);
    refresh();
}

Explanation GamePanel::message() const
{
    if (m_bench.hint().stage() != Hint::Stage::None)
        return m_bench.hint().text();
    const int open = Board(m_bench.position()).openCells().size();
    if (open == 0)
        return {tr("Not quite"),
                Sentence(tr("The grid is full, but [removed:some digits clash]."))};
    if (m_bench.aids().typesIn)
        return {tr("Type in your digits"),
                Sentence(tr("Copy your grid row by row, with Space for a blank. A key on a clue "
                            "only moves on.")),
                {},
                Sentence(tr("Press Escape when you have finished."))};
    if (m_bench.aids().brush != Colour::None)
        return {tr("Colouring"),
                Sentence(tr("Click a pencil mark, or type its digit, to colour it.")),
                {},
                Sentence(tr("Press Escape when you have finished."))};
    return {tr("Your turn"),
            Sentence(tr("%n cell(s) to go. Choose a cell and type its digit.", nullptr, open)),
            {},
            advice()};
}

Sentence GamePanel::advice() const
{
    const Game& game = m_bench.game();
    if (game.state().filter.isOn())
        return Sentence(game.filteredCells().empty()
                            ? tr("No cell passes the filter. Escape turns it off.")
                            : tr("The framed cells pass the filter. Escape turns it off."));
    return Sentence(game.progress() == Progress::None
                        ? tr("Begun on paper? Press T to type in your digits.")
                        : tr("Stuck? A hint tells only a little at a time."));
}

void GamePanel::refresh()
{
    if (m_bench.mode() != Mode::Solve)
        return;
    const Explanation text = message();
    setEmphasis(m_why, m_bench.hasHint() ? Emphasis::Plain : Emphasis::Primary);
    setTitle(text.title);
    m_text->setParagraphs(text.paragraphs());
}

} // namespace crosshatch::internal
