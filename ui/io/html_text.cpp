#include "ui/io/html_text.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextLayout>
#include <QTextTable>

#include <algorithm>

namespace crosshatch::internal {
namespace {

QRegularExpression anyCase(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption
                                           | QRegularExpression::DotMatchesEverythingOption);
}

/// Reduces a page to its text, line breaks, links and tables. Given fonts or styles, Qt's parser
/// would need a display, and given a link to a style sheet it would read that file. It also shows
/// no form fields, in which many sites keep the clues.
class PlainPage {
public:
    explicit PlainPage(const QString& html)
    {
        static const QRegularExpression markup =
            anyCase(R"(<!--.*?(?:-->|$)|<(script|style)\b.*?(?:</\1\s*>|$)|<[!?][^<>]*+>)"
                    R"(|<(/?)([a-z][\w:-]*+)((?:[^<>="]++|=\s*+"[^"]*+"|=\s*+'[^']*+'|[="])*+)>)");
        qsizetype done = 0;
        for (auto matches = markup.globalMatch(html); matches.hasNext() && !excess;) {
            const QRegularExpressionMatch match = matches.next();
            addText(html.mid(done, match.capturedStart() - done));
            done = match.capturedEnd();
            addTag(match.captured(3).toLower(), match.capturedLength(2) > 0, match.captured(4));
        }
        addText(html.mid(done));
    }

    QString text;
    /// The limit that the page exceeds, if any.
    std::optional<ParseError> excess;

private:
    void addText(QString part) { text += part.replace('<', "&lt;"); }

    void addTag(const QString& name, bool isEnd, const QString& attributes)
    {
        static const QRegularExpression value = anyCase(R"(\svalue\s*=\s*["']?([^"'<>\s]*))");
        static const QRegularExpression link = anyCase(R"(\shref\s*=\s*["']?([^"'<>\s]*))");
        static const QRegularExpression span =
            anyCase(R"(\s(colspan|rowspan)\s*=\s*["']?(\d\d?)\b)");
        static const QStringList paragraphs{"p",   "br",     "hr",    "li",      "dt", "dd",
                                            "div", "option", "title", "section", "h1", "h2",
                                            "h3",  "h4",     "h5",    "h6"};
        if (name == "input") {
            text += value.match(attributes).captured(1);
        } else if (paragraphs.contains(name)) {
            text += name == "br" || !text.endsWith("<br>") ? "<br>" : "";
        } else if (name == "a") {
            text += isEnd ? "</a>" : "</a><a href='" + link.match(attributes).captured(1) + "'>";
        } else if (name == "pre" || name == "textarea") {
            text += isEnd ? "</p>" : "</p><p style='white-space:pre'>";
        } else if (isEnd && (name == "table" || name == "tr" || name == "td" || name == "th")) {
            m_depth -= name == "table" && m_depth > 0 ? 1 : 0;
            text += "</" + name + '>';
        } else if (name == "table") {
            text += "<table>";
            if (++m_depth > maxNesting)
                excess = {.kind = ParseError::Kind::NestedTooDeep, .detail = maxNesting};
        } else if (name == "tr" && m_depth > 0) {
            text += "<tr>";
            ++m_rows;
            m_columns = 0;
        } else if ((name == "td" || name == "th") && m_depth > 0) {
            const QRegularExpressionMatch spanned = span.match(attributes);
            text += spanned.hasMatch()
                        ? "<td " + spanned.captured(1) + '=' + spanned.captured(2) + '>'
                        : QString("<td>");
            m_columns += std::max(1U, spanned.captured(2).toUInt());
            m_widest = std::max(m_widest, m_columns);
        }
        // Qt fills every row up to the width of the widest.
        if (m_rows * m_widest > maxHtmlBytes / 2)
            excess = {.kind = ParseError::Kind::DocumentTooLarge, .detail = maxHtmlBytes >> 20};
    }

    std::size_t m_depth = 0;
    std::size_t m_rows = 0;
    std::size_t m_columns = 0;
    std::size_t m_widest = 0;
};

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
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            const QString text = part.fragment().text();
            for (qsizetype index = 0; const QString& line : text.split(QChar::LineSeparator)) {
                if (index++ > 0)
                    endLine();
                m_shown += line;
            }
            // A link counts, unless its text is long enough to spell out the same puzzle.
            const QString link = part.fragment().charFormat().anchorHref();
            if (link.contains('=') && text.size() < Cell::count
                && !link.contains(text.right(20).rightJustified(20)))
                m_shown += ' ' + link + ' ';
        }
        endLine();
    }

    void endLine()
    {
        const QString line = std::exchange(m_shown, {});
        addLine(line, QStringView(line).trimmed().left(Cell::count));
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
        const QTextBlock first = cell.begin().currentBlock();
        return first.contains(cell.lastPosition())
               && !first.text().trimmed().contains(QChar::LineSeparator)
               && std::ranges::none_of(first.textFormats(),
                                       [](const auto& range) { return range.format.isAnchor(); });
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

    QString m_shown;
    QStringView m_rest;
    LineNumber m_line = 1;
};

} // namespace

std::variant<PageText, ParseError> textOfHtml(const QString& html)
{
    if (static_cast<std::size_t>(html.size()) > maxHtmlBytes)
        return ParseError{.kind = ParseError::Kind::DocumentTooLarge, .detail = maxHtmlBytes >> 20};
    const PlainPage plain(html);
    if (plain.excess)
        return *plain.excess;
    QTextDocument document;
    document.setUndoRedoEnabled(false);
    document.setHtml(plain.text);
    PageWalker walker(html);
    walker.addAll(document.rootFrame()->begin());
    return std::move(walker.page);
}

} // namespace crosshatch::internal
