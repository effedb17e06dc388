#include "ui/io/html_text.h"

#include "ui/io/html_cells.h"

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
        m_cells.finish();
    }

    QString text;
    /// The limit that the page exceeds, if any.
    std::optional<ParseError> excess;

private:
    void addText(QString part)
    {
        // A hidden panel may hold a puzzle, but a few hidden or tiny digits are no clues.
        constexpr qsizetype longestMarks = 17;
        if (m_asideDepth > 0 && part.simplified().size() <= longestMarks)
            return;
        m_cells.addText(part);
        text += part.replace('<', "&lt;");
    }

    /// Follows an element that is hidden or holds pencil marks, for as long as it is a cell's part.
    void trackAside(const QString& name, bool isEnd, const QString& attributes)
    {
        static const QRegularExpression aside = anyCase(
            R"re(display\s*:\s*none|visibility\s*:\s*hidden|\shidden(?![\w-])|\stype\s*=\s*["']?hidden)re"
            R"re(|\sclass\s*=\s*["']?(?:[\w -]*[ _-])?(?:hidden|candidates?|pencil\w*)\b)re");
        static const QStringList withoutEnd{"", "br", "hr", "img", "input", "link", "meta"};
        static const QStringList blocks{"table", "tr", "td", "th", "pre", "textarea", "p"};
        m_isAside = m_asideDepth > 0 || name == "small" || name == "sup" || name == "sub"
                    || aside.match(attributes).hasMatch();
        if (blocks.contains(name))
            m_asideDepth = 0;
        else if (m_isAside && !withoutEnd.contains(name))
            m_asideDepth = std::max(0, m_asideDepth + (isEnd ? -1 : 1));
    }

    void addTag(const QString& name, bool isEnd, const QString& attributes)
    {
        static const QRegularExpression value = anyCase(R"(\svalue\s*=\s*["']?([^"'<>\s]*))");
        static const QRegularExpression link = anyCase(R"(\shref\s*=\s*["']?([^"'<>\s]*))");
        static const QRegularExpression span =
            anyCase(R"(\s(colspan|rowspan)\s*=\s*["']?(\d\d?)\b)");
        static const QStringList paragraphs{"p",   "br",     "hr",    "li",      "dt", "dd",
                                            "div", "option", "title", "section", "h1", "h2",
                                            "h3",  "h4",     "h5",    "h6"};
        static const QRegularExpression digitPicture =
            anyCase(R"(\salt\s*=\s*["']?(\d)(?:["'\s]|$))");
        trackAside(name, isEnd, attributes);
        if (name != "img")
            m_cells.addTag(name, isEnd, m_depth);
        if (name == "input") {
            const QString content = value.match(attributes).captured(1);
            addText(m_isAside && content.size() == 1 ? QString() : content);
            m_cells.addTag(name, true, m_depth);
        } else if (name == "img") {
            addText(digitPicture.match(attributes).captured(1));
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

    LooseCells m_cells{text};
    /// Whether the last tag is an aside or within one, and how many elements of that are open.
    bool m_isAside = false;
    int m_asideDepth = 0;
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
        const bool isOtherData = holdsOtherNumbers(table);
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
            if (isOtherData)
                fields.removeIf([](const QString& field) { return field.size() < 9; });
            addLine(fields.join('\t'), u"<tr");
        }
        addLine("end of table", {});
    }

    /// Whether it is too narrow for a grid and has numbers above 9, as a calendar has.
    static bool holdsOtherNumbers(const QTextTable& table)
    {
        for (int row = 0; row < table.rows() && table.columns() < 8; ++row)
            for (int column = 0; column < table.columns(); ++column)
                if (const int number = textOf(table.cellAt(row, column)).toInt();
                    number > 9 && number < 100)
                    return true;
        return false;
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
