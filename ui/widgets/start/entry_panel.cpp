#include "ui/widgets/start/entry_panel.h"

#include "ui/widgets/board/digit_pad.h"
#include "ui/widgets/common/card.h"
#include "ui/widgets/common/link_label.h"

#include <QVBoxLayout>

namespace crosshatch::internal {
namespace {

QLabel* quietLabel(QLabel* label)
{
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QWidget* sectionOf(const QString& heading, std::initializer_list<QWidget*> parts)
{
    auto* section = new QWidget;
    auto* layout = new QVBoxLayout(section);
    layout->setContentsMargins(0, 14, 0, 0);
    auto* title = new QLabel(heading);
    title->setWordWrap(true);
    makeHeading(title, 1.1);
    layout->addWidget(title);
    for (QWidget* part : parts)
        layout->addWidget(part);
    return section;
}

} // namespace

EntryPanel::EntryPanel(Workbench& bench, BoardView& board, const Actions& actions,
                       UnfinishedGames& games, QWidget* parent)
    : QWidget(parent)
    , m_bench(bench)
    , m_games(games)
    , m_continue(createContinue())
    , m_otherWays(createOtherWays(actions))
    , m_watch(wideButton("watch", tr("Watch It Being Solved"), actions.play))
    , m_solve(wideButton("solve", tr("Solve It Myself"), actions.solveMyself))
    , m_mend(wideButton("findTypo", tr("Find My Typo"), actions.mend))
{
    m_title->setObjectName("entryTitle");
    m_title->setWordWrap(true);
    makeHeading(m_title, 1.45);
    m_help->setObjectName("entryHelp");
    m_help->setWordWrap(true);
    // The pad stays where it is when the words change under someone's finger.
    m_help->setAlignment(Qt::AlignTop);
    m_help->setMinimumHeight(3 * fontMetrics().lineSpacing());

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 10);
    for (QWidget* part : std::initializer_list<QWidget*>{m_title, m_help, new DigitPad(board),
                                                         m_continue, m_otherWays})
        layout->addWidget(part);
    layout->addSpacing(8);
    for (QPushButton* button : {m_watch, m_solve, m_mend})
        layout->addWidget(button);
    layout->addStretch();

    connect(&bench, &Workbench::changed, this, &EntryPanel::refresh);
    refresh();
}

QWidget* EntryPanel::createOtherWays(const Actions& actions)
{
    auto* course = new LinkLabel("takeCourse", tr("Learn to solve, step by step"));
    course->setWordWrap(true);
    course->setContentsMargins(0, 14, 0, 0);
    connect(course, &QLabel::linkActivated, actions.course, &QAction::trigger);
    return sectionOf(tr("Or bring one in"),
                     {wideButton("openFile", tr("Open a File…"), actions.open),
                      wideButton("pastePuzzle", tr("Paste a Puzzle"), actions.paste),
                      wideButton("tryExample", tr("Try an Example"), actions.examples.front()),
                      quietLabel(new QLabel(tr("You can also drop a file, a photo or text here."))),
                      course});
}

QWidget* EntryPanel::createContinue()
{
    auto* resume = new QAction(this);
    onTrigger(resume, this, [this] { m_games.resume(GameId(m_unfinished)); });
    m_gameText->setObjectName("unfinishedGame");
    return sectionOf(tr("Your last game"),
                     {quietLabel(m_gameText), wideButton("continue", tr("Continue"), resume)});
}

void EntryPanel::refresh()
{
    const PuzzleState state = m_bench.puzzleState();
    const bool isEmpty = state == PuzzleState::Empty;
    if (std::exchange(m_wasEmpty, isEmpty) != isEmpty)
        lookForGame();
    const bool isSound = m_bench.outcome().verdict == Verdict::Unique;
    m_title->setText(isSound ? tr("Ready to solve") : tr("Type a puzzle"));
    m_help->setText(isSound ? tr("Press Play to see each step, or go on typing to change a clue.")
                            : tr("Type the clues row by row, with Space or 0 for a blank."));
    if (!isEmpty && state != PuzzleState::Sukaku && m_bench.game().progress() == Progress::Started)
        m_help->setText(
            tr("Only the clues are shown. Your game is kept, and comes back in Solve."));
    m_otherWays->setVisible(isEmpty);
    m_watch->setVisible(isSound);
    m_solve->setVisible(m_bench.allows(Mode::Solve));
    m_solve->setText(state == PuzzleState::InPlay ? tr("Back to My Game") : tr("Solve It Myself"));
    m_mend->setVisible(!isSound && m_bench.clues().filledCells().size() >= fewestCluesOfAnyPuzzle);
}

void EntryPanel::lookForGame()
{
    const auto game = m_wasEmpty ? m_games.latest() : std::nullopt;
    m_continue->setVisible(game.has_value());
    if (game) {
        m_unfinished = game->id;
        m_gameText->setText(UnfinishedGames::describe(*game));
    }
}

} // namespace crosshatch::internal
