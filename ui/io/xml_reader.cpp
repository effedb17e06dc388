#include "ui/io/xml_reader.h"

#include "core/format/line_recognisers.h"
#include "core/format/packed_strings.h"
#include "core/format/progress.h"
#include "core/format/titles.h"

#include <QStringDecoder>

namespace crosshatch::internal {

XmlReader::XmlReader(RecordSink& sink, std::string_view prologue, Encoding encoding)
    : DocumentReader(sink)
    , m_encoding(encoding)
{
    // The prologue is not parsed, so no entity can be declared that expands without bound.
    const std::size_t step = unitBytes(encoding);
    for (std::size_t at = 0; at + step <= prologue.size(); at += step)
        countUnit(unitAt(prologue, at, encoding));
    m_offset = prologue.size();
    m_xml.setNamespaceProcessing(false);
}

void XmlReader::feed(std::string_view bytes)
{
    if (!m_halfUnit.empty() && !bytes.empty() && !hasGivenUp()) {
        addUnit(unitAt(m_halfUnit + bytes.front(), 0, m_encoding));
        m_halfUnit.clear();
        bytes.remove_prefix(1);
    }
    const std::size_t step = unitBytes(m_encoding);
    for (; bytes.size() >= step && !hasGivenUp(); bytes.remove_prefix(step))
        addUnit(unitAt(bytes, 0, m_encoding));
    if (!hasGivenUp())
        m_halfUnit += bytes;
}

void XmlReader::finish()
{
    if (!m_rootClosed)
        fail(ParseError::Kind::DamagedXml);
}

void XmlReader::countUnit(char32_t unit)
{
    if (unit == '\r' || (unit == '\n' && !m_afterCr))
        ++m_line;
    m_afterCr = unit == '\r';
    m_offset += unitBytes(m_encoding);
}

void XmlReader::addUnit(char32_t unit)
{
    if (unit == '<') {
        m_tagOffset = m_offset;
        m_tagLine = m_line;
    }
    countUnit(unit);
    // A UTF-16 unit is kept in little-endian order.
    m_piece += static_cast<char>(unit);
    if (isUtf16(m_encoding))
        m_piece += static_cast<char>(unit >> 8);

    if (++m_unitsSinceToken > maxLineBytes)
        fail(ParseError::Kind::EndlessLine);
    else if (unit == '>')
        parsePiece();
}

void XmlReader::parsePiece()
{
    constexpr std::size_t maxRescanned = 64 * maxLineBytes;
    QStringDecoder decode(isUtf16(m_encoding) ? QStringConverter::Utf16LE : QStringConverter::Utf8);
    const QByteArray piece = QString(decode(std::exchange(m_piece, {}))).toUtf8();
    if (m_rootClosed) {
        if (piece.contains("<game"))
            fail(ParseError::Kind::DamagedXml);
        return;
    }
    m_xml.addData(piece);
    m_unitsRescanned += m_unitsSinceToken;
    while (!m_rootClosed && m_xml.readNext() != QXmlStreamReader::Invalid) {
        m_unitsSinceToken = m_unitsRescanned = 0;
        if (m_xml.isEndElement())
            m_rootClosed = --m_depth == 0;
        else if (m_xml.isStartElement() && ++m_depth > maxNesting)
            return fail(ParseError::Kind::NestedTooDeep, maxNesting);
        readToken();
    }
    if (m_unitsRescanned > maxRescanned
        || (m_xml.hasError() && m_xml.error() != QXmlStreamReader::PrematureEndOfDocumentError))
        fail(ParseError::Kind::DamagedXml);
}

void XmlReader::readToken()
{
    const QStringView name = m_xml.qualifiedName();
    const auto attribute = [this](const char* key) {
        return m_xml.attributes().value(QLatin1String(key)).toString();
    };
    if (m_xml.isCharacters() && m_values && m_values->size() < qsizetype{maxLineBytes}) {
        *m_values += m_xml.text();
    } else if (m_xml.isEndElement() && m_values) {
        const Content content = unpackKSudokuValues(m_values->trimmed().toStdString());
        add(m_isVariant ? ParseError{.kind = ParseError::Kind::Variant} : content, Layout::Embedded,
            {m_offset, m_offset});
        m_values.reset();
    } else if (!m_xml.isStartElement()) {
        return;
    } else if (m_depth == 1) {
        m_isKSudoku = name == u"ksudoku";
    } else if (m_isKSudoku && name == u"graph") {
        m_isVariant = attribute("type") != u"sudoku"
                      || !QStringList{"", "Plain"}.contains(attribute("specific-type"));
    } else if (m_isKSudoku && name == u"values") {
        m_values.emplace();
    } else if (!m_isKSudoku && name == u"game") {
        const QString data =
            attribute("cells_data").isEmpty() ? attribute("data") : attribute("cells_data");
        add(readOpenSudokuData(data.toStdString()), Layout::OpenSudoku, {m_tagOffset, m_offset},
            asTitle(attribute("note").toStdU32String()));
    }
}

void XmlReader::add(Content content, Layout layout, ByteSpan span, std::u32string title)
{
    Record record = recordOfLine({.number = m_tagLine, .span = span}, std::move(content), layout);
    record.title = std::move(title);
    sink().add(record);
}

void XmlReader::fail(ParseError::Kind kind, std::int64_t detail)
{
    stop();
    add(ParseError{.kind = kind, .detail = detail}, Layout::OpenSudoku, {m_offset, m_offset});
}

} // namespace crosshatch::internal
