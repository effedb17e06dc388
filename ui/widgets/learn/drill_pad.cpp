#include "ui/widgets/learn/drill_pad.h"

#include <QHBoxLayout>

namespace crosshatch::internal {

DrillPad::DrillPad(DrillBoard& board, const Practice& practice)
{
    m_caption->setWordWrap(false);
    // The keys must not move when it changes.
    m_caption->setMinimumWidth(std::max(fontMetrics().horizontalAdvance(tr("Write")),
                                        fontMetrics().horizontalAdvance(tr("Highlight"))));
    const auto follow = [this, &board, &practice] {
        m_caption->setText(board.awaitsDigit() ? tr("Write") : tr("Highlight"));
        setEnabled(practice.stage() != Practice::Stage::Done);
    };
    connect(&practice, &Practice::changed, this, follow);
    connect(&board, &DrillBoard::cursorMoved, this, follow);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(controlGap / 2);
    layout->addStretch();
    layout->addWidget(m_caption);
    for (Digit digit : DigitSet::all()) {
        auto* key = new QToolButton;
        key->setText(QString::number(digit.value()));
        key->setObjectName("drillPad" + key->text());
        key->setCheckable(true);
        key->setMinimumWidth(18);
        key->setFixedHeight(controlHeight(fontMetrics()) + controlGap);
        key->setMaximumWidth(key->height());
        key->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        // The keyboard has these keys already, and stays with the board.
        key->setFocusPolicy(Qt::NoFocus);
        setVoice(key, Voice::Key);
        layout->addWidget(key, 1);
        const auto refresh = [&board, key, digit] { key->setChecked(board.shownDigit() == digit); };
        connect(&board, &DrillBoard::shownDigitChanged, key, refresh);
        connect(key, &QToolButton::clicked, &board, [&board, digit, refresh](bool isDown) {
            board.setFocus();
            if (board.awaitsDigit())
                board.type(digit);
            else
                board.showDigit(isDown ? std::optional(digit) : std::nullopt);
            refresh();
        });
    }
    layout->addStretch();
}

void DrillPad::resizeEvent(QResizeEvent* /*event*/)
{
    // In a narrow window, the keys need the caption's room.
    m_caption->setVisible(width()
                          >= m_caption->minimumWidth() + Digit::count * lineHeight(fontMetrics()));
}

} // namespace crosshatch::internal
