#pragma once

#include "ui/model/playback/playback.h"
#include "ui/paint/board_painter.h"
#include "ui/widgets/common/controls.h"

namespace crosshatch::internal {

/// A board of the course. It shows the step of a playback, unless it is given a still picture.
class CourseBoard : public QWidget {
    Q_OBJECT

public:
    explicit CourseBoard(const Playback& playback);

    void setStill(const std::optional<BoardPicture>& still);
    BoardLayout boardLayout() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    virtual void paint(Canvas& canvas);

private:
    const Playback& m_playback;
    std::optional<BoardPicture> m_still;
};

/// Lays out a page of the course so that every page has its board in the same place.
void arrangeCoursePage(QWidget* page, CourseBoard* board, QWidget* below, QWidget* side);
} // namespace crosshatch::internal
