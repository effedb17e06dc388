#include "ui/paint/sentence_writer.h"

#include <QFontMetricsF>
#include <QTextCursor>
#include <QTextDocument>

namespace crosshatch::internal {

void writeSentences(QTextDocument& document, const std::vector<Sentence>& paragraphs,
                    const Theme& theme, const QString& heading)
{
    QTextBlockFormat spacing;
    spacing.setBottomMargin(QFontMetricsF(document.defaultFont()).height() / 3);
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);

    QTextCursor cursor(&document);
    cursor.beginEditBlock();
    cursor.select(QTextCursor::Document);
    cursor.removeSelectedText();
    cursor.setBlockFormat(spacing);
    cursor.insertText(heading, bold);
    for (const Sentence& paragraph : paragraphs) {
        if (!cursor.atStart())
            cursor.insertBlock(spacing);
        for (const Sentence::Run& run : paragraph.runs()) {
            QTextCharFormat inked = bold;
            inked.setForeground(theme.ink(run.ink));
            // A line never breaks within "r1c2 = 4".
            const QString text = QString(run.text).replace(" = ", "\u00a0=\u00a0");
            cursor.insertText(text, run.ink == Ink::Plain ? QTextCharFormat() : inked);
        }
    }
    cursor.endEditBlock();
}

} // namespace crosshatch::internal
