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

Page pageOfPicture(const BoardPicture& picture, const Explanation& caption)
{
    constexpr double side = 1000;
    constexpr double margin = 30;
    Page page{.size = {side, side}};
    page.figures.push_back(
        {QRectF(0, 0, side - margin, side - margin).translated(margin / 3, margin / 3), picture});
    if (!caption.title.isEmpty()) {
        page.texts.push_back(
            {{2 * margin, side}, side - 3 * margin, caption.title, {caption.paragraph()}, 28});
        page.size.rheight() += std::ceil(page.texts.back().height()) + margin;
    }
    return page;
}

} // namespace crosshatch::internal
