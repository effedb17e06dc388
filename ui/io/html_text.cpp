#include "ui/io/html_text.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextTable>

namespace crosshatch::internal {
namespace {

class ClosedDocument final : public QTextDocument {
    QVariant loadResource(int /*type*/, const QUrl& /*name*/) override { return {}; }
};

QRegularExpression anyCase(const char* pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// Qt's parser takes time that grows with the square of the depth. Only those elements are counted
/// whose end tag cannot be left out.
bool nestsTooDeep(const QString& html)
{
    static const QRegularExpression tag =
        anyCase(R"(<(/?)(?:table|div|span|[uo]l|blockquote|font|[biu]|em|strong|center)[\s>])");
    std::size_t depth = 0;
    for (auto tags = tag.globalMatch(html); tags.hasNext() && depth <= maxHtmlNesting;)
        depth =
            tags.next().capturedLength(1) == 0 ? depth + 1 : std::max<std::size_t>(depth, 1) - 1;
    return depth > maxHtmlNesting;
}

/// Qt shows no form fields, in which many sites keep the clues. It also makes every cell that a
/// span covers, so a span too wide for any grid is taken out.
QString prepared(QString html)
{
    static const QRegularExpression field =
        anyCase(R"(<input\b[^<>]*?\svalue\s*=\s*["']?([^"'<>\s]*+)[^<>]*+>)");
    static const QRegularExpression wideSpan = anyCase(R"((?:col|row)span\s*=\s*["']?\d\d++["']?)");
    return html.replace(field, "\\1").remove(wideSpan);
}

class PageWalker {
public:
    explicit PageWalker(QStringView html)
        : m_rest(html)
    {
    }

    void addAll(QTextFrame::iterator item)
    {
        for (; !item.atEnd(); ++item) {
            if (const auto* table = qobject_cast<QTextTable*>(item.currentFrame()))
                addTable(*table);
            else if (item.currentFrame())
                addAll(item.currentFrame()->begin());
            else
                addBlock(item.currentBlock());
        }
    }

    PageText page;

private:
    void addBlock(const QTextBlock& block)
    {
        for (const QString& line : block.text().split(QChar::LineSeparator))
            addLine(line, QStringView(line).trimmed().left(Cell::count));
        // A link counts, unless the text is long enough to spell out the same puzzle.
        for (auto part = block.begin(); !part.atEnd() && block.length() <= Cell::count; ++part)
            if (const QString link = part.fragment().charFormat().anchorHref(); link.contains('='))
                addLine(link, {});
    }

    void addTable(const QTextTable& table)
    {
        const bool mayBeGrid = table.childFrames().isEmpty() && table.columns() >= 8;
        for (int row = 0; row < table.rows(); ++row) {
            QStringList fields;
            for (int column = 0; column < table.columns(); ++column) {
                const QTextTableCell cell = table.cellAt(row, column);
                if (cell.row() != row || cell.column() != column)
                    fields << QString();
                else if (mayBeGrid || holdsOnePlainLine(cell))
                    fields << textOf(cell);
                else
                    addAll(cell.begin()); // The table only lays out the page.
            }
            addLine(fields.join('\t'), u"<tr");
        }
        addLine("end of table", {});
    }

    static bool holdsOnePlainLine(const QTextTableCell& cell)
    {
        const QTextCursor last = cell.lastCursorPosition();
        return last.block().contains(cell.firstPosition()) && !last.charFormat().isAnchor()
               && !last.block().text().contains(QChar::LineSeparator);
    }

    static QString textOf(const QTextTableCell& cell)
    {
        QString text;
        for (auto item = cell.begin(); !item.atEnd(); ++item)
            text += item.currentBlock().text() + ' ';
        return text.simplified();
    }

    /// Qt keeps no positions, so the line's source is looked for a little way ahead, by `landmark`.
    void addLine(QString line, QStringView landmark)
    {
        constexpr qsizetype lookAhead = 8192;
        const qsizetype at = m_rest.left(lookAhead).indexOf(landmark, 0, Qt::CaseInsensitive);
        if (at >= 0) {
            m_line += m_rest.left(at).count(u'\n');
            m_rest = m_rest.mid(at + landmark.size());
        }
        page.text += line.replace('\n', ' ').replace('\r', ' ').toStdString() + '\n';
        page.sourceLines.push_back(m_line);
    }

    QStringView m_rest;
    LineNumber m_line = 1;
};

} // namespace

std::variant<PageText, ParseError> textOfHtml(const QString& html)
{
    if (static_cast<std::size_t>(html.size()) > maxHtmlBytes)
        return ParseError{.kind = ParseError::Kind::DocumentTooLarge, .detail = maxHtmlBytes >> 20};
    if (nestsTooDeep(html))
        return ParseError{.kind = ParseError::Kind::NestedTooDeep, .detail = maxHtmlNesting};
    ClosedDocument document;
    document.setUndoRedoEnabled(false);
    document.setHtml(prepared(html));
    PageWalker walker(html);
    walker.addAll(document.rootFrame()->begin());
    return std::move(walker.page);
}

} // namespace crosshatch::internal
