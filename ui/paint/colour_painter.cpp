#include "ui/paint/colour_painter.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainterPath>

namespace crosshatch::internal {
namespace {

Ink inkOfColour(Colour colour)
{
    constexpr std::array inks{Ink::Plain, Ink::Base, Ink::Cover, Ink::Placed, Ink::Extra};
    return inks[static_cast<int>(colour)];
}

/// It fills the square from -1 to 1.
QPainterPath shapeOfColour(Colour colour)
{
    QPainterPath path;
    switch (colour) {
    case Colour::None:
        break;
    case Colour::Blue:
        path.addEllipse(QPointF(), 0.95, 0.95);
        break;
    case Colour::Orange:
        path.addRoundedRect(-0.85, -0.85, 1.7, 1.7, 0.12, 0.12);
        break;
    case Colour::Green:
        path.addPolygon(QPolygonF({{0, -1}, {1, 0}, {0, 1}, {-1, 0}}));
        break;
    case Colour::Purple:
        path.addPolygon(QPolygonF({{0, -1}, {1, 0.8}, {-1, 0.8}}));
        break;
    }
    path.closeSubpath();
    return path;
}

/// `strength` says how far the inside goes from the paper to the ink.
void paintColourShape(QPainter& painter, const Theme& theme, Colour colour, QPointF centre,
                      double radius, double strength, const QPen& rim)
{
    painter.setPen(rim);
    painter.setBrush(blend(theme.paper, theme.vivid(inkOfColour(colour)), strength));
    painter.drawPath(
        QTransform(radius, 0, 0, radius, centre.x(), centre.y()).map(shapeOfColour(colour)));
}

class ColourIconEngine : public QIconEngine {
public:
    explicit ColourIconEngine(Colour colour)
        : m_colour(colour)
    {
    }

    QIconEngine* clone() const override { return new ColourIconEngine(m_colour); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State /*state*/) override
    {
        const Theme theme = Theme::of(QGuiApplication::palette());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(mode == QIcon::Disabled ? 0.4 : 1);
        paintColourShape(*painter, theme, m_colour, QRectF(rect).center(), 0.44 * rect.height(),
                         0.45, QPen(theme.ink(inkOfColour(m_colour)), rect.height() / 14.0));
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    Colour m_colour;
};

} // namespace

void paintColours(Canvas& canvas, const BoardState& state)
{
    const Theme& theme = canvas.theme();
    const BoardLayout& layout = canvas.layout();
    const auto paint = [&](Colour colour, QPointF centre, double radius, double strength,
                           double rimStrength) {
        if (colour != Colour::None)
            paintColourShape(
                canvas.painter(), theme, colour, centre, radius * layout.cellSize(), strength,
                canvas.pen(blend(theme.paper, theme.ink(inkOfColour(colour)), rimStrength), 0.02));
    };
    for (Cell cell : CellSet::all()) {
        // Pencil marks cross the rim of a cell's shape, so it is pale.
        paint(state.colours.cells[cell], layout.centreOf(cell), 0.47, 0.24, 0.45);
        for (Digit digit : state.notes[cell])
            paint(state.colours.marks[cell][digit], layout.centreOf({cell, digit}), 0.175, 0.32, 1);
    }
}

QIcon colourIcon(Colour colour)
{
    return QIcon(new ColourIconEngine(colour));
}

} // namespace crosshatch::internal
