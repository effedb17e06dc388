#include "ui/io/workbook.h"

#include "core/format/text_reader.h"

#include <QDir>
#include <QXmlStreamReader>

#include <algorithm>

namespace crosshatch::internal {
namespace {

constexpr int mostSheetRows = 1 << 20;
constexpr int mostSheetColumns = 1 << 14;

/// From 0, for a cell's name such as `AB12`. -1 if there is none.
int columnOf(QStringView name)
{
    int column = 0;
    for (QChar letter : name.left(3))
        if (letter >= 'A' && letter <= 'Z')
            column = 26 * column + (letter.unicode() - 'A' + 1);
    return std::min(column, mostSheetColumns) - 1;
}

/// Hands a sheet to the reader of text, a row to each line and with tabs between the cells.
class SheetText {
public:
    SheetText(RecordSink& sink, Unpacked& unpacked)
        : m_reader(sink)
        , m_unpacked(unpacked)
    {
        m_reader.takeAsSheet();
    }

    /// `range` is the part in use, such as `B2:J10`.
    void setRange(QStringView range)
    {
        if (const qsizetype colon = range.indexOf(':'); colon > 0) {
            m_firstColumn = std::max(0, columnOf(range.left(colon)) - 8);
            const int width = columnOf(range.mid(colon + 1)) + 1 - m_firstColumn;
            // A narrower sheet is a list, since no puzzle leaves three columns of a box empty.
            m_width = width < 7 ? 1 : std::clamp(width, 9, 256);
        }
    }

    /// A row that is not stated follows the last one, as does a cell.
    void startRow(int number)
    {
        // A grid cannot reach across more empty rows than this.
        constexpr int mostEmptyRows = 10;
        for (int skipped = 0; m_rows + 1 < std::min(number, mostSheetRows); ++skipped)
            endRow(skipped < mostEmptyRows ? m_width : 1);
    }

    void addCell(int column, const QString& text)
    {
        moveTo(column < 0 ? m_nextColumn : std::max(column - m_firstColumn, m_column));
        m_nextColumn = m_column + 1;
        m_line += text.left(maxLineBytes + 1).simplified().toStdString();
        if (m_line.size() > maxLineBytes)
            passOn();
    }

    void endRow() { endRow(m_width); }
    void finish() { m_reader.finish(); }

private:
    void moveTo(int column)
    {
        m_line.append(std::max(0, column - m_column), '\t');
        m_column = std::max(m_column, column);
    }

    void endRow(int width)
    {
        moveTo(width - 1);
        m_line += '\n';
        passOn();
        m_column = m_nextColumn = 0;
        ++m_rows;
    }

    void passOn()
    {
        m_unpacked.total += m_line.size();
        m_unpacked.sincePuzzle += m_line.size();
        m_reader.feed(m_line);
        m_line.clear();
    }

    TextReader m_reader;
    Unpacked& m_unpacked;
    std::string m_line;
    int m_firstColumn = 0;
    int m_width = 9;
    int m_column = 0;
    int m_nextColumn = 0;
    int m_rows = 0;
};

class WorkbookReader {
public:
    WorkbookReader(ZipArchive& zip, RecordSink& sink, Unpacked& unpacked)
        : m_zip(zip)
        , m_sink(sink)
        , m_unpacked(unpacked)
    {
    }

    std::optional<ParseError> read()
    {
        QHash<QString, QString> paths;
        QString textsPath;
        parse("xl/_rels/workbook.xml.rels", [&](QXmlStreamReader& xml) {
            if (!xml.isStartElement() || xml.name() != u"Relationship")
                return;
            const QString path =
                QDir::cleanPath(QDir("/xl").filePath(attribute(xml, u"Target"))).mid(1);
            paths.insert(attribute(xml, u"Id"), path);
            if (attribute(xml, u"Type").endsWith("/sharedStrings"))
                textsPath = path;
        });
        QList<std::pair<QString, QString>> sheets;
        parse("xl/workbook.xml", [&](QXmlStreamReader& xml) {
            if (xml.isStartElement() && xml.name() == u"sheet")
                sheets.append({attribute(xml, u"name"), paths.value(attribute(xml, u"id"))});
        });
        if (!textsPath.isEmpty())
            parse(textsPath, [this](QXmlStreamReader& xml) {
                if (xml.isEndElement() && xml.name() == u"si")
                    m_texts << std::exchange(m_text, {});
            });
        for (const auto& [name, path] : sheets)
            readSheet(name, path);
        return m_fault;
    }

private:
    static QString attribute(const QXmlStreamReader& xml, QStringView name)
    {
        for (const QXmlStreamAttribute& each : xml.attributes())
            if (each.name() == name)
                return each.value().toString();
        return {};
    }

    /// Calls `visit` for each token, and gathers the text of values and strings in m_text.
    template <typename Visitor>
    void parse(const QString& path, Visitor visit)
    {
        const ZipArchive::Member* member = m_zip.find(path);
        if (!m_fault && !member)
            m_fault = {.kind = ParseError::Kind::DamagedArchive};
        else if (!m_fault && member->size > maxWorkbookPartBytes)
            m_fault = {.kind = ParseError::Kind::DocumentTooLarge,
                       .detail = maxWorkbookPartBytes >> 20};
        if (m_fault)
            return;
        m_unpacked.total += member->size;
        m_zip.openMember(*member);
        QXmlStreamReader xml(&m_zip);
        std::size_t depth = 0;
        bool isText = false;
        bool isPhonetic = false;
        while (!m_fault && !m_isStopped && xml.readNext() != QXmlStreamReader::EndDocument) {
            depth += xml.isStartElement() ? 1 : xml.isEndElement() ? -1 : 0;
            if (xml.hasError() || xml.isDTD() || depth > maxNesting)
                m_fault = {.kind = ParseError::Kind::DamagedArchive};
            else if (xml.isCharacters() && isText && !isPhonetic)
                m_text += xml.text();
            else if (xml.name() == u"v" || xml.name() == u"t")
                isText = xml.isStartElement();
            else if (xml.name() == u"rPh")
                isPhonetic = xml.isStartElement();
            else
                visit(xml);
        }
    }

    void readSheet(const QString& name, const QString& path)
    {
        PartSink part(m_sink, m_unpacked, (name.isEmpty() ? path : name).toStdU32String());
        SheetText sheet(part, m_unpacked);
        int column = 0;
        bool isShared = false;
        parse(path, [&](QXmlStreamReader& xml) {
            if (xml.isStartElement() && xml.name() == u"dimension") {
                sheet.setRange(attribute(xml, u"ref"));
            } else if (xml.isStartElement() && xml.name() == u"row") {
                sheet.startRow(attribute(xml, u"r").toInt());
            } else if (xml.isStartElement() && xml.name() == u"c") {
                column = columnOf(attribute(xml, u"r"));
                isShared = attribute(xml, u"t") == u"s";
                m_text.clear();
            } else if (xml.isEndElement() && xml.name() == u"c" && !m_text.isEmpty()) {
                sheet.addCell(column, isShared ? m_texts.value(m_text.toInt(), "#REF!") : m_text);
                m_fault = m_unpacked.excess();
            } else if (xml.isEndElement() && xml.name() == u"row") {
                sheet.endRow();
                m_fault = m_unpacked.excess();
                m_isStopped = ++m_rowsRead % 1024 == 0 && !m_sink.wantsMore();
            }
        });
        if (!m_fault && !m_isStopped)
            sheet.finish();
    }

    ZipArchive& m_zip;
    RecordSink& m_sink;
    Unpacked& m_unpacked;
    QStringList m_texts;
    QString m_text;
    std::uint64_t m_rowsRead = 0;
    bool m_isStopped = false;
    std::optional<ParseError> m_fault;
};

} // namespace

bool isWorkbook(const ZipArchive& zip)
{
    return zip.find("xl/workbook.xml") != nullptr;
}

std::optional<ParseError> readWorkbook(ZipArchive& zip, RecordSink& sink, Unpacked& unpacked)
{
    return WorkbookReader(zip, sink, unpacked).read();
}

} // namespace crosshatch::internal
