#include "ui/widgets/learn/drill_pad.h"

#include "ui/widgets/common/card.h"

#include <QHBoxLayout>

namespace crosshatch::internal {

DrillPad::DrillPad(DrillBoard& board, const Practice& practice)
{
    const auto types = [&practice] { return practice.lesson().marking == Marking::Digit; };
    auto* caption = new QLabel;
    caption->setForegroundRole(QPalette::PlaceholderText);
    connect(&practice, &Practice::changed, this, [this, &practice, caption, types] {
        caption->setText(types() ? tr("Write") : tr("Highlight"));
        setEnabled(practice.stage() != Practice::Stage::Done);
    });

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addStretch();
    layout->addWidget(caption);
    for (Digit digit : DigitSet::all()) {
        auto* key = new QToolButton;
        key->setText(QString::number(digit.value()));
        key->setObjectName("drillPad" + key->text());
        key->setCheckable(true);
        key->setMinimumSize(36, 34);
        // The keyboard has these keys already, and stays with the board.
        key->setFocusPolicy(Qt::NoFocus);
        makeHeading(key, 1.1);
        layout->addWidget(key);
        const auto refresh = [&board, key, digit] { key->setChecked(board.shownDigit() == digit); };
        connect(&board, &DrillBoard::shownDigitChanged, key, refresh);
        connect(key, &QToolButton::clicked, &board, [&board, digit, types, refresh](bool isDown) {
            board.setFocus();
            if (types())
                board.type(digit);
            else
                board.showDigit(isDown ? std::optional(digit) : std::nullopt);
            refresh();
        });
    }
    layout->addStretch();
}

} // namespace crosshatch::internal
