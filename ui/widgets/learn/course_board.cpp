#include "ui/widgets/learn/course_board.h"

#include <QGridLayout>

namespace crosshatch::internal {

CourseBoard::CourseBoard(const Playback& playback)
    : m_playback(playback)
{
    setMinimumSize(200, 200);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&playback, &Playback::stateChanged, this, qOverload<>(&QWidget::update));
    connect(&playback, &Playback::momentChanged, this, qOverload<>(&QWidget::update));
}

void CourseBoard::setStill(const std::optional<BoardPicture>& still)
{
    m_still = still;
    update();
}

BoardLayout CourseBoard::boardLayout() const
{
    return BoardLayout(rect(), BoardLayout::Labels::Shown, 1 / devicePixelRatio());
}

void CourseBoard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    Canvas canvas(painter, boardLayout(), Theme::of(palette()), font());
    paint(canvas);
}

void CourseBoard::paint(Canvas& canvas)
{
    if (m_still)
        paintBoard(canvas, *m_still);
    else if (const Scene* scene = m_playback.scene())
        paintBoard(canvas, {BoardState::of({.clues = scene->board.clues()}, *scene, false), scene,
                            m_playback.moment()});
}

void arrangeCoursePage(QWidget* page, CourseBoard* board, QWidget* below, QWidget* side)
{
    const QFontMetrics metrics = page->fontMetrics();
    below->setMinimumWidth(1);
    below->setFixedHeight(controlHeight(metrics) + controlGap);
    side->setMinimumWidth(14 * metrics.height());
    side->setMaximumWidth(24 * metrics.height());
    auto* layout = new QGridLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(cardGap);
    layout->addWidget(board, 0, 0);
    layout->addWidget(below, 1, 0);
    layout->addWidget(side, 0, 1, 2, 1);
    layout->setColumnStretch(0, 7);
    layout->setColumnStretch(1, 4);
}

} // namespace crosshatch::internal
