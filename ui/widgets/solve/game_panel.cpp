#include "ui/widgets/solve/game_panel.h"

#include "ui/paint/icons.h"
#include "ui/widgets/solve/game_timer.h"
#include "ui/widgets/solve/tool_tray.h"

namespace crosshatch::internal {
namespace {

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
    auto* tools = new QVBoxLayout(m_tools);
    tools->setContentsMargins({});
    tools->setSpacing(0);
    tools->addWidget(checkBoxOf(actions.showCandidates, tr("Automatic pencil marks")));
    tools->addWidget(checkBoxOf(actions.markMistakes, tr("Mark mistakes")));
    tools->addWidget(disclosureOf(actions.showTools), 0, Qt::AlignLeading);
    tools->addWidget(new ToolTray(actions, m_tools));

    column()->addWidget(hint);
    column()->addWidget(offerOf(actions.nextGame, Emphasis::Primary));
    column()->addWidget(m_why);
    column()->addWidget(offerOf(actions.removeWrong));
    column()->addSpacing(controlGap);
    column()->addWidget(m_text, 1);
    column()->addWidget(m_tools);
    column()->addLayout(rowOf({wideButton("restart", actions.restart->iconText(), actions.restart),
                               menuButton("newGame", actions.newGameMenu)}));

    connect(&bench, &Workbench::changed, this, &GamePanel::refresh);
    refresh();
}

Explanation GamePanel::message() const
{
    if (m_bench.hint().stage() != Hint::Stage::None)
        return m_bench.hint().text();
    if (m_bench.game().progress() == Progress::Finished)
        return {tr("Solved!"), Sentence(tr("[placed:Every digit is right.] Well done."))};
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
    m_tools->setVisible(m_bench.game().progress() != Progress::Finished);
    setEmphasis(m_why, m_bench.hasHint() ? Emphasis::Plain : Emphasis::Primary);
    setTitle(text.title);
    m_text->setParagraphs(text.paragraphs());
}

} // namespace crosshatch::internal
