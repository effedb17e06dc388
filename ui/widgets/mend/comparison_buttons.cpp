#include "ui/widgets/mend/comparison_buttons.h"

#include <QKeyEvent>
#include <QVBoxLayout>

namespace crosshatch::internal {

ComparisonButtons::ComparisonButtons(Comparison& comparison, BoardView& board)
    : m_comparison(comparison)
    , m_board(board)
    , m_accept(createButton("compareAccept", {}, [&] { comparison.accept(); }))
    , m_deny(createButton("compareDeny", tr("No"), [&] { comparison.deny(); }))
    , m_back(createButton("compareBack", {}, [&] { comparison.goBack(); }))
    , m_rows(createButton("compareRows", tr("Row by Row"), [&] { comparison.goRowByRow(); }))
    , m_left(createButton("shiftRowLeft", tr("Shift Left"),
                          [&] { comparison.shiftRow(-1, board.cursorCell()); }))
    , m_right(createButton("shiftRowRight", tr("Shift Right"),
                           [&] { comparison.shiftRow(+1, board.cursorCell()); }))
{
    setEmphasis(m_accept, Emphasis::Primary);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(rowOf({m_accept, m_deny}));
    layout->addLayout(rowOf({m_left, m_right}));
    layout->addLayout(rowOf({m_back, m_rows}));
    layout->addWidget(m_keys);
    connect(board.selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this] { m_comparison.followCursor(m_board.cursorCell()); });
    connect(&comparison, &Comparison::changed, this, &ComparisonButtons::refresh);
    board.installEventFilter(this);
    installEventFilter(this);
    refresh();
}

bool ComparisonButtons::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape
        || !isVisible())
        return false;
    m_board.setFocus();
    m_comparison.stop();
    return true;
}

QPushButton* ComparisonButtons::createButton(const char* name, const QString& text,
                                             std::function<void()> action)
{
    QPushButton* button = wideButton(name, text);
    connect(button, &QPushButton::clicked, this, [this, action = std::move(action)] {
        m_board.setFocus();
        action();
    });
    return button;
}

void ComparisonButtons::refresh()
{
    using Stage = Comparison::Stage;
    const Stage stage = m_comparison.stage();
    const bool isAsking = stage == Stage::Question || stage == Stage::Denied;
    if (isAsking
        || (stage == Stage::RowByRow && m_board.cursorCell().row() != m_comparison.cell().row()))
        m_board.moveCursorTo(m_comparison.cell());

    const QString nextRow = m_comparison.cell().row() < 8 ? tr("Next Row") : tr("Done");
    m_accept->setText(isAsking                    ? tr("Yes")
                      : stage == Stage::OneRepair ? tr("Apply")
                      : stage == Stage::NoRepair  ? tr("Row by Row")
                                                  : nextRow);
    m_back->setText(stage == Stage::RowByRow && m_comparison.cell().row() > 0 ? tr("Previous Row")
                                                                              : tr("Back"));
    for (QWidget* button : {m_accept, m_deny})
        button->setEnabled(stage != Stage::Denied);
    for (QWidget* button : {m_deny, m_rows})
        button->setVisible(isAsking);
    for (QWidget* button : {m_left, m_right})
        button->setVisible(stage == Stage::RowByRow);
    m_keys->setText(
        stage == Stage::Question
            ? tr("Enter says yes. Or type what the original has, with 0 for a blank.")
            : tr("A further slip can also leave one solution. If you see another cell that "
                 "differs, click it and type what the original has."));
    m_keys->setVisible(stage == Stage::Question || stage == Stage::OneRepair);
}

} // namespace crosshatch::internal
