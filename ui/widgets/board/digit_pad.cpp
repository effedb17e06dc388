#include "ui/widgets/board/digit_pad.h"

#include "ui/paint/icons.h"
#include "ui/widgets/common/card.h"

#include <QGridLayout>
#include <QToolButton>

namespace crosshatch::internal {

DigitPad::DigitPad(BoardView& board, QWidget* parent)
    : QWidget(parent)
{
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    setLayoutDirection(Qt::LeftToRight);

    constexpr int columns = 6;
    const auto addKey = [&](const QString& name, int row, int column, int span) {
        auto* key = new QToolButton;
        key->setObjectName(name);
        key->setMinimumSize(26, 36);
        key->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        // The keyboard has these keys already, and stays with the board.
        key->setFocusPolicy(Qt::NoFocus);
        connect(key, &QToolButton::clicked, &board, qOverload<>(&QWidget::setFocus));
        layout->addWidget(key, row, column, 1, span);
        return key;
    };

    for (int value = 1; value <= Digit::count; ++value) {
        QToolButton* key =
            addKey("pad" + QString::number(value), (value - 1) / columns, (value - 1) % columns, 1);
        key->setText(QString::number(value));
        makeHeading(key, 1.1);
        connect(key, &QToolButton::clicked, &board, [&board, value] { board.type(value); });
    }

    QToolButton* blank = addKey("padBlank", 1, 3, 2);
    blank->setText(tr("Blank"));
    connect(blank, &QToolButton::clicked, &board, [&board] { board.type(0); });

    QToolButton* back = addKey("padBack", 1, 5, 1);
    back->setIcon(symbolIcon("erase", QPalette::ButtonText));
    back->setIconSize({20, 20});
    back->setToolTip(tr("Go back and clear"));
    back->setAccessibleName(back->toolTip());
    connect(back, &QToolButton::clicked, &board, &BoardView::backspace);
}

} // namespace crosshatch::internal
