#include "ui/paint/web/svg_frames.h"

#include <QMap>

#include <utility>

namespace crosshatch::internal {
namespace {

std::vector<Shape> shapesOf(const BoardPicture& picture, Theme theme)
{
    // Pencil marks are tiny on a phone, and may stand on a band that crosses a tint.
    theme.quiet = blend(theme.quiet, theme.ink(Ink::Plain), 0.4);
    return recordShapes(SvgFrames::side, [&](QPainter& painter) {
        Canvas canvas(painter, BoardLayout({0, 0, SvgFrames::side, SvgFrames::side}), theme,
                      QFont());
        paintBoard(canvas, picture);
    });
}

QString shortName(QChar prefix, qsizetype number)
{
    return prefix + QString::number(number, 36);
}

/// Characters of one class, which a single `text` element can place one by one.
struct TextRun {
    QStringList xs;
    QStringList ys;
    QString characters;
};

} // namespace

QString SvgFrames::add(const BoardPicture& picture)
{
    // A theme changes only colours, so the two lists match shape for shape.
    const std::vector<Shape> light = shapesOf(picture, Theme::light());
    const std::vector<Shape> dark = shapesOf(picture, Theme::dark());
    assert(light.size() == dark.size());
    QString svg;
    for (std::size_t index = 0; index < light.size();) {
        const auto classAt = [&](std::size_t at) { return classOf(light[at], dark[at]); };
        const auto isAt = [&](Shape::Kind kind) {
            return index < light.size() && light[index].kind == kind;
        };
        const QString name = classAt(index);
        if (isAt(Shape::Kind::Circle)) {
            const Shape& circle = light[index++];
            svg += shared(QStringLiteral("<circle class=%1 cx=%2 cy=%3 r=%4 />")
                              .arg(name)
                              .arg(circle.centre.x())
                              .arg(circle.centre.y())
                              .arg(circle.radius));
        } else if (isAt(Shape::Kind::Path)) {
            QString data;
            while (isAt(Shape::Kind::Path) && classAt(index) == name)
                data += light[index++].content;
            svg += shared("<path class=" + name + " d=\"" + data + "\"/>");
        } else {
            // Band by band, so that a change in one leaves the others to be shared.
            QMap<std::pair<QString, int>, TextRun> runs;
            for (; isAt(Shape::Kind::Character); ++index) {
                TextRun& run = runs[{classAt(index), 3 * light[index].centre.y() / side}];
                run.xs << QString::number(light[index].centre.x());
                run.ys << QString::number(light[index].centre.y());
                run.characters += light[index].content.toHtmlEscaped();
            }
            for (const auto& [key, run] : runs.asKeyValueRange())
                svg += shared(
                    QStringLiteral("<text class=%1 x=\"%2\" y=\"%3\">%4</text>")
                        .arg(key.first, run.xs.join(u' '), run.ys.join(u' '), run.characters));
        }
    }
    return svg;
}

QString SvgFrames::takeDefinitions()
{
    // Puzzles have little in common, and a page of many must not need ever more memory.
    m_ids.clear();
    return "<svg class=definitions aria-hidden=true><style>"
           + themedVariables(std::exchange(m_newLightColours, {}),
                             std::exchange(m_newDarkColours, {}))
           + std::exchange(m_newRules, {}) + "</style></svg>\n";
}

QString SvgFrames::classOf(const Shape& light, const Shape& dark)
{
    const QString fill = colourOf(light.fill, dark.fill);
    const QString stroke = colourOf(light.stroke, dark.stroke);
    QString& name = m_classes[{{fill, stroke}, light.style}];
    if (name.isEmpty()) {
        name = shortName(u'S', m_classes.size());
        m_newRules +=
            u'.' + name + "{fill:" + fill + ";stroke:" + stroke + u';' + light.style + u'}';
    }
    return name;
}

QString SvgFrames::colourOf(const QColor& light, const QColor& dark)
{
    if (!light.isValid())
        return QStringLiteral("none");
    const auto css = [](const QColor& colour) {
        return colour.name() + colour.name(QColor::HexArgb).mid(1, 2);
    };
    QString& reference = m_colours[{light.rgba(), dark.rgba()}];
    if (reference.isEmpty()) {
        const QString name = "--" + shortName(u'K', m_colours.size());
        reference = "var(" + name + u')';
        m_newLightColours += name + u':' + css(light) + u';';
        m_newDarkColours += name + u':' + css(dark) + u';';
    }
    return reference;
}

QString SvgFrames::shared(const QString& element)
{
    QString& id = m_ids[element];
    if (!id.isEmpty())
        return "<use href=#" + id + " />";
    id = shortName(u'E', ++m_idCount);
    return QString(element).insert(element.indexOf(u' '), " id=" + id);
}

QString themedVariables(const QString& light, const QString& dark)
{
    return QStringLiteral(":root{%1}@media screen{:root.dark{%2}}"
                          "@media screen and (prefers-color-scheme:dark){:root:not(.light){%2}}")
        .arg(light, dark);
}

} // namespace crosshatch::internal
