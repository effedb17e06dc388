#include "tests/support/arrows.h"

#include "ui/paint/pages/page.h"

#include <QPaintEngine>
#include <QPainterPath>

#include <algorithm>

namespace crosshatch::internal {
namespace {

constexpr int recordedCell = 100;
constexpr int recordedSide = 10 * recordedCell;

struct DrawnShape {
    enum class Kind : std::uint8_t { Mark, Shaft, Head };

    Kind kind;
    QPainterPath area;
};

/// A device that keeps, in order, the marks, shafts and arrowheads that are drawn on it.
class ShapeRecorder : public QPaintDevice, public QPaintEngine {
public:
    ShapeRecorder()
        : QPaintEngine(AllFeatures)
    {
    }

    std::vector<DrawnShape> shapes;

private:
    QPaintEngine* paintEngine() const override { return const_cast<ShapeRecorder*>(this); }
    int metric(PaintDeviceMetric metric) const override
    {
        if (metric == PdmWidth || metric == PdmHeight)
            return recordedSide;
        if (metric == PdmDevicePixelRatioScaled)
            return static_cast<int>(devicePixelRatioFScale());
        return metric == PdmDevicePixelRatio ? 1 : 96;
    }

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/,
                    const QRectF& /*from*/) override
    {
    }
    void drawTextItem(const QPointF& /*at*/, const QTextItem& /*text*/) override {}

    /// Discs and squares come this way. Those of a pencil mark's size are marks.
    void drawPath(const QPainterPath& path) override
    {
        const QSizeF size = path.boundingRect().size();
        if (std::max(size.width(), size.height()) < 0.4 * recordedCell)
            shapes.push_back({DrawnShape::Kind::Mark, path});
    }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.addPolygon(QList(points, points + count));
        if (mode != PolylineMode) {
            path.closeSubpath();
            shapes.push_back({count == 3 ? DrawnShape::Kind::Head : DrawnShape::Kind::Mark, path});
        } else if (count > 2) {
            QPainterPathStroker stroker;
            stroker.setWidth(painter()->pen().widthF());
            stroker.setCapStyle(Qt::FlatCap);
            shapes.push_back({DrawnShape::Kind::Shaft, stroker.createStroke(path)});
        }
    }
};

void countFaultsIn(const std::vector<DrawnShape>& shapes, ArrowFaults& faults)
{
    using Kind = DrawnShape::Kind;
    for (const DrawnShape& shape : shapes) {
        const auto spoils = [&shape](const DrawnShape& other) {
            const bool isAbove = &other > &shape;
            const bool counts = other.kind == Kind::Mark || (shape.kind == Kind::Head && isAbove);
            return counts && shape.area.intersects(other.area);
        };
        if (shape.kind == Kind::Shaft) {
            ++faults.arrows;
            faults.overMarks += std::ranges::any_of(shapes, spoils) ? 1 : 0;
        } else if (shape.kind == Kind::Head) {
            faults.coveredHeads += std::ranges::any_of(shapes, spoils) ? 1 : 0;
        }
    }
}

} // namespace

void countArrowFaults(const Example& example, ArrowFaults& faults)
{
    if (example.step.links.empty())
        return;
    const Scene scene{.board = example.board, .step = &example.step};
    std::vector<Still> stills = stillsOf(explain(example.step, example.board));
    if (stills.size() > 1)
        stills.emplace_back();
    for (const Still& still : stills) {
        ShapeRecorder recorder;
        {
            QPainter painter(&recorder);
            Canvas canvas(painter, BoardLayout({0, 0, recordedSide, recordedSide}), Theme::light(),
                          {});
            paintBoard(canvas, {.scene = &scene, .moment = still.moment});
        }
        countFaultsIn(recorder.shapes, faults);
    }
}

std::vector<Example> pathThrough(const Grid& puzzle)
{
    std::vector<Example> path;
    Board board(puzzle);
    for (const Step& step : walkThrough(board).steps) {
        path.push_back({board, step});
        applyStep(step, board);
    }
    return path;
}

} // namespace crosshatch::internal
