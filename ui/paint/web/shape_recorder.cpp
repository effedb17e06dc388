#include "ui/paint/web/shape_recorder.h"

#include <QPaintEngine>
#include <QPainterPath>

#include <cmath>

namespace crosshatch::internal {
namespace {

QString pathData(const QPainterPath& path)
{
    QString data;
    QPoint last;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        const QPoint point = QPointF(element).toPoint();
        const QString x = QString::number(point.x());
        const QString y = QString::number(point.y());
        if (element.isLineTo() && point.y() == last.y())
            data += u'H' + x;
        else if (element.isLineTo() && point.x() == last.x())
            data += u'V' + y;
        else
            data += QLatin1Char("MLC "[element.type]) + x + u' ' + y;
        last = point;
    }
    return data;
}

class ShapeEngine final : public QPaintEngine {
public:
    ShapeEngine()
        : QPaintEngine(AllFeatures)
    {
    }

    using QPaintEngine::drawEllipse;
    using QPaintEngine::drawPolygon;

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*changes*/) override {}
    /// The board's painters stamp pictures only on a screen.
    void drawPixmap(const QRectF& /*target*/, const QPixmap& /*pixmap*/,
                    const QRectF& /*source*/) override
    {
    }

    void drawPath(const QPainterPath& path) override
    {
        add({.content = pathData(painter()->transform().map(path))}, true);
    }

    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode)
            path.closeSubpath();
        add({.content = pathData(painter()->transform().map(path))}, mode != PolylineMode);
    }

    void drawEllipse(const QRectF& bounds) override
    {
        const QRectF placed = painter()->transform().mapRect(bounds);
        if (!qFuzzyCompare(placed.width(), placed.height()))
            QPaintEngine::drawEllipse(bounds);
        else
            add({.kind = Shape::Kind::Circle,
                 .centre = placed.center().toPoint(),
                 .radius = qRound(placed.width() / 2)},
                true);
    }

    void drawTextItem(const QPointF& start, const QTextItem& item) override
    {
        if (painter()->opacity() == 0)
            return;
        const QFont& font = painter()->font();
        const QPointF centre = painter()->transform().map(start + QPointF(item.width() / 2, 0));
        shapes.push_back(
            {.kind = Shape::Kind::Character,
             .content = item.text(),
             .centre = centre.toPoint(),
             .fill = painter()->pen().color(),
             .style = QStringLiteral("font-size:%1px;").arg(qRound(font.pixelSize() * scale()))
                      + (font.bold() ? "font-weight:700;" : "")
                      + (font.italic() ? "font-style:italic;" : "") + clipStyle()});
    }

    std::vector<Shape> shapes;

private:
    void add(Shape shape, bool isFilled)
    {
        const QPen& pen = painter()->pen();
        if (isFilled && painter()->brush().style() != Qt::NoBrush)
            shape.fill = painter()->brush().color();
        if (pen.style() != Qt::NoPen) {
            shape.stroke = faded(pen.color());
            shape.style = penStyle(pen);
        }
        shape.style += clipStyle();
        if (painter()->opacity() > 0)
            shapes.push_back(std::move(shape));
    }

    QString penStyle(const QPen& pen) const
    {
        const double width = pen.widthF() * scale();
        QString style = QStringLiteral("stroke-width:%1;").arg(width, 0, 'g', 3);
        if (pen.capStyle() == Qt::FlatCap)
            style += "stroke-linecap:butt;";
        QStringList dashes;
        for (double length : pen.dashPattern())
            dashes << QString::number(length * width, 'g', 3);
        return dashes.empty() ? style : style + "stroke-dasharray:" + dashes.join(u' ') + u';';
    }

    QString clipStyle() const
    {
        if (!painter()->hasClipping())
            return {};
        QPainterPath clip;
        clip.addRect(painter()->transform().mapRect(painter()->clipBoundingRect()));
        return "clip-path:path('" + pathData(clip) + "') view-box;";
    }

    /// Only lines fade. A character, and the badge under it, must stay legible in a still.
    QColor faded(QColor colour) const
    {
        colour.setAlpha(qRound(colour.alpha() * painter()->opacity()));
        return colour;
    }

    double scale() const { return std::sqrt(std::abs(painter()->transform().determinant())); }
};

class ShapeDevice final : public QPaintDevice {
public:
    explicit ShapeDevice(int side)
        : m_side(side)
    {
    }

    QPaintEngine* paintEngine() const override { return &engine; }

    mutable ShapeEngine engine;

protected:
    int metric(PaintDeviceMetric wanted) const override
    {
        // Fonts are given in pixels, so nothing depends on the resolution.
        constexpr int anyResolution = 96;
        if (wanted == PdmWidth || wanted == PdmHeight)
            return m_side;
        if (wanted == PdmDevicePixelRatio)
            return 1;
        return wanted < PdmDevicePixelRatio ? anyResolution : QPaintDevice::metric(wanted);
    }

private:
    int m_side;
};

} // namespace

std::vector<Shape> recordShapes(int side, const std::function<void(QPainter&)>& paint)
{
    ShapeDevice device(side);
    QPainter painter(&device);
    paint(painter);
    painter.end();
    return std::move(device.engine.shapes);
}

} // namespace crosshatch::internal
