#include "ui/widgets/solve/game_panel.h"

#include "ui/widgets/board/digit_pad.h"
#include "ui/widgets/common/card.h"
#include "ui/widgets/solve/game_timer.h"
#include "ui/widgets/solve/tool_tray.h"

#include <QToolButton>
#include <QVBoxLayout>

namespace crosshatch::internal {
namespace {

/// A button that is there only while its action applies.
QWidget* offerOf(QAction* action, const char* name)
{
    QPushButton* button = wideButton(name, withoutMnemonic(action->text()), action);
    button->setHidden(!action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    return button;
}

QWidget* disclosureOf(QAction* action)
{
    QToolButton* button = buttonOf(action);
    button->setObjectName(action->objectName());
    button->setAutoRaise(true);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto point = [button](bool isOpen) {
        button->setArrowType(isOpen ? Qt::DownArrow : Qt::RightArrow);
    };
    point(action->isChecked());
    QObject::connect(action, &QAction::toggled, button, point);
    return button;
}

} // namespace

GamePanel::GamePanel(Workbench& bench, const Actions& actions, BoardView& board, QWidget* parent)
    : QWidget(parent)
    , m_bench(bench)
{
    m_title->setObjectName("gameTitle");
    m_title->setWordWrap(true);
    makeHeading(m_title, 1.45);
    m_text->setObjectName("gameText");
    m_text->setAccessibleName(tr("Hint"));
    // Its usual height would push the buttons out of a low card.
    m_text->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    // With the tray open such a card scrolls anyway, so a hint may as well be legible.
    const auto keepRoomForText = [this](bool hasTray) {
        m_text->setMinimumHeight((hasTray ? 6 : 3) * fontMetrics().lineSpacing());
    };
    keepRoomForText(actions.showTools->isChecked());
    connect(actions.showTools, &QAction::toggled, this, keepRoomForText);

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    heading->addWidget(new GameTimer(bench, actions.showTimer));

    auto* tools = new QHBoxLayout;
    tools->setSpacing(4);
    for (QAction* action : {actions.pencil, actions.hint}) {
        QToolButton* button = buttonOf(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setMinimumHeight(36);
        tools->addWidget(button);
    }

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 10);
    layout->addLayout(heading);
    layout->addWidget(m_text, 1);
    layout->addWidget(offerOf(actions.showWhy, "offerWhy"));
    layout->addWidget(offerOf(actions.removeWrong, "offerRemoval"));
    layout->addLayout(tools);
    layout->addWidget(new DigitPad(board));
    layout->addWidget(checkBoxOf(actions.showCandidates, tr("Automatic pencil marks")));
    layout->addWidget(checkBoxOf(actions.markMistakes, tr("Mark mistakes")));
    layout->addWidget(disclosureOf(actions.showTools), 0, Qt::AlignLeading);
    layout->addWidget(new ToolTray(actions));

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
    m_title->setText(text.title);
    m_text->setParagraphs(text.paragraphs());
}

} // namespace crosshatch::internal
