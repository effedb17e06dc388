#include "ui/widgets/board/entry_panel.h"

#include "ui/widgets/board/digit_pad.h"
#include "ui/widgets/common/card.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace crosshatch::internal {

EntryPanel::EntryPanel(BoardView& board, Playback& playback, QWidget* parent)
    : QWidget(parent)
{
    auto* title = new QLabel;
    title->setWordWrap(true);
    makeHeading(title, 1.45);
    auto* help = new QLabel;
    help->setWordWrap(true);
    auto* example = new QPushButton(tr("Try an Example"));
    example->setObjectName("tryExample");
    auto* watch = new QPushButton(tr("Watch It Being Solved"));
    watch->setObjectName("watch");
    auto* mend = new QPushButton(tr("Find My Typo"));
    mend->setObjectName("findTypo");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 10);
    layout->addWidget(title);
    layout->addWidget(help);
    layout->addStretch();
    layout->addWidget(new DigitPad(board));
    for (QPushButton* button : {example, watch, mend}) {
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, &board, qOverload<>(&QWidget::setFocus));
        layout->addWidget(button);
    }
    connect(example, &QPushButton::clicked, this, &EntryPanel::exampleWanted);
    connect(mend, &QPushButton::clicked, this, &EntryPanel::mendingWanted);
    connect(watch, &QPushButton::clicked, &playback, &Playback::play);

    const auto refresh = [=, &playback] {
        const bool isEmpty = playback.start().openCells() == CellSet::all();
        const bool isReady = playback.outcome().verdict == Verdict::Unique;
        title->setText(isReady ? tr("Ready to solve") : tr("Type a puzzle"));
        help->setText(isReady ? tr("Press Play to see each step, or go on typing to change a clue.")
                              : tr("Type the clues row by row, with Space or 0 for a blank."));
        example->setVisible(isEmpty);
        mend->setVisible(!isReady && playback.start().clueCells().size() >= fewestCluesOfAnyPuzzle);
        watch->setVisible(!isEmpty && mend->isHidden());
        watch->setEnabled(isReady);
    };
    connect(&playback, &Playback::storyboardReplaced, this, refresh);
    refresh();
}

} // namespace crosshatch::internal
