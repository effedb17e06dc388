#include "ui/paint/pages/page.h"

#include "ui/paint/sentence_writer.h"

#include <QAbstractTextDocumentLayout>
#include <QTextDocument>

namespace crosshatch::internal {
namespace {

/// Without hinting, text takes the same room at every scale.
QFont scalableFont()
{
    QFont font;
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

void typeset(QTextDocument& document, const Page::Text& text, const Theme& theme)
{
    QFont font = scalableFont();
    font.setPixelSize(text.fontSize);
    document.setDefaultFont(font);
    document.setDocumentMargin(0);
    document.setUseDesignMetrics(true);
    document.setTextWidth(text.width);
    writeSentences(document, text.paragraphs, theme, text.heading);
}

} // namespace

double Page::Text::height() const
{
    QTextDocument document;
    typeset(document, *this, Theme::blackAndWhite());
    return document.size().height();
}

void paintPage(QPainter& painter, const Page& page, const QRectF& target, const Theme& theme)
{
    const double scale =
        std::min(target.width() / page.size.width(), target.height() / page.size.height());
    painter.save();
    painter.translate(target.topLeft());
    painter.scale(scale, scale);
    for (const Page::Figure& figure : page.figures) {
        Canvas canvas(painter, BoardLayout(figure.area, figure.labels), theme, scalableFont());
        if (!figure.hasPencilMarks)
            canvas.omitPencilMarks();
        paintBoard(canvas, figure.picture);
    }
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, theme.ink(Ink::Plain));
    for (const Page::Text& text : page.texts) {
        QTextDocument document;
        typeset(document, text, theme);
        painter.translate(text.corner);
        document.documentLayout()->draw(&painter, context);
        painter.translate(-text.corner);
    }
    painter.restore();
}

std::vector<Still> stillsOf(const Explanation& words)
{
    if (words.cases.empty())
        return {{Moment(), words.paragraphs()}};
    std::vector<Still> stills;
    for (const ForcingCase& each : words.cases)
        stills.push_back({{.telling = Telling{each.links, static_cast<int>(stills.size())}}, {}});
    stills.front().paragraphs = {words.opening};
    int current = 0;
    for (const Reason& reason : words.reasons) {
        current = reason.inCase.value_or(current);
        stills[current].paragraphs.push_back(reason.sentence);
    }
    stills.back().paragraphs.push_back(words.conclusion);
    return stills;
}

Page pageOfPicture(const BoardPicture& picture, const Explanation& caption)
{
    constexpr double side = 1000;
    constexpr double margin = 30;
    const std::vector<Still> stills = stillsOf(caption);
    const std::size_t columns = stills.size() == 4 ? 2 : std::min<std::size_t>(stills.size(), 3);
    Page page{.size = {static_cast<double>(columns) * side, 0}};
    QPointF corner;
    for (std::size_t index = 0; index < stills.size(); ++index) {
        corner = index % columns == 0 ? QPointF(0, page.size.height()) : corner + QPointF(side, 0);
        page.figures.push_back(
            {QRectF(corner + QPointF(margin, margin) / 3, QSizeF(side - margin, side - margin)),
             picture});
        page.figures.back().picture.moment = stills[index].moment;
        double bottom = corner.y() + side;
        if (!caption.title.isEmpty()) {
            Sentence words;
            for (const Sentence& paragraph : stills[index].paragraphs)
                words += paragraph;
            page.texts.push_back({corner + QPointF(2 * margin, side),
                                  side - 3 * margin,
                                  caption.title,
                                  {words},
                                  28});
            bottom += std::ceil(page.texts.back().height()) + margin;
        }
        page.size.setHeight(std::max(page.size.height(), bottom));
    }
    return page;
}

} // namespace crosshatch::internal
