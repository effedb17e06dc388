#include "ui/widgets/solve/game_panel.h"

#include "ui/widgets/board/digit_pad.h"
#include "ui/widgets/common/card.h"

#include <QCheckBox>
#include <QToolButton>
#include <QVBoxLayout>

namespace crosshatch::internal {
namespace {

QCheckBox* checkBoxOf(QAction* action, const QString& text)
{
    auto* box = new QCheckBox(text);
    box->setFocusPolicy(Qt::TabFocus);
    box->setChecked(action->isChecked());
    QObject::connect(box, &QCheckBox::toggled, action, &QAction::setChecked);
    QObject::connect(action, &QAction::toggled, box, &QCheckBox::setChecked);
    return box;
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
    m_text->setMinimumHeight(3 * fontMetrics().lineSpacing());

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
    layout->addWidget(m_title);
    layout->addWidget(m_text, 1);
    layout->addLayout(tools);
    layout->addWidget(new DigitPad(board));
    layout->addWidget(checkBoxOf(actions.showCandidates, tr("Automatic pencil marks")));
    layout->addWidget(checkBoxOf(actions.markMistakes, tr("Mark mistakes")));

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
    return {tr("Your turn"),
            Sentence(tr("%n cell(s) to go. Choose a cell and type its digit.", nullptr, open)),
            {},
            Sentence(tr("Stuck? A hint tells only a little at a time."))};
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
