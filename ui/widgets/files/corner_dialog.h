#pragma once

#include "ui/picture/picture_reading.h"

#include <QDialog>

namespace crosshatch::internal {

/// A picture with four corners that can be dragged, or moved by the arrow keys.
class CornerEditor : public QWidget {
    Q_OBJECT

public:
    explicit CornerEditor(QImage picture);

    const GridCorners& corners() const { return m_corners; }
    /// From the picture's pixels to the widget's.
    QTransform toWidget() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    QPolygonF shownCorners() const;
    void moveCornerTo(QPointF inWidget);

    QImage m_picture;
    GridCorners m_corners;
    int m_current = 0;
};

/// Asks where the grid is in a picture in which none was found.
class CornerDialog : public QDialog {
    Q_OBJECT

public:
    CornerDialog(const QImage& picture, QWidget* parent);

    const GridCorners& corners() const { return m_editor->corners(); }

private:
    CornerEditor* m_editor;
};

} // namespace crosshatch::internal
