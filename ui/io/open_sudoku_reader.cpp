#include "ui/io/open_sudoku_reader.h"

#include "core/format/progress.h"

namespace crosshatch::internal {

OpenSudokuReader::OpenSudokuReader(RecordSink& sink, std::string_view prologue, Encoding encoding)
    : m_sink(sink)
    , m_encoding(encoding)
{
    // The prologue is not parsed, so no entity can be declared that expands without bound.
    const std::size_t step = unitBytes(encoding);
    for (std::size_t at = 0; at + step <= prologue.size(); at += step)
        countUnit(unitAt(prologue, at, encoding));
    m_offset = prologue.size();
    m_xml.setNamespaceProcessing(false);
}

void OpenSudokuReader::feed(std::string_view bytes)
{
    if (!m_halfUnit.empty() && !bytes.empty() && !m_givenUp) {
        addUnit(unitAt(m_halfUnit + bytes.front(), 0, m_encoding));
        m_halfUnit.clear();
        bytes.remove_prefix(1);
    }
    const std::size_t step = unitBytes(m_encoding);
    for (; bytes.size() >= step && !m_givenUp; bytes.remove_prefix(step))
        addUnit(unitAt(bytes, 0, m_encoding));
    if (!m_givenUp)
        m_halfUnit += bytes;
}

void OpenSudokuReader::finish()
{
    if (m_givenUp)
        return;
    if (!m_rootClosed)
        giveUp(ParseError::Kind::DamagedXml);
    else if (!m_foundGame)
        m_sink.add({.content = ParseError{.kind = ParseError::Kind::NoPuzzle}});
}

void OpenSudokuReader::countUnit(char32_t unit)
{
    if (unit == '\r' || (unit == '\n' && !m_afterCr))
        ++m_line;
    m_afterCr = unit == '\r';
    m_offset += unitBytes(m_encoding);
}

void OpenSudokuReader::addUnit(char32_t unit)
{
    if (unit == '<') {
        m_tagOffset = m_offset;
        m_tagLine = m_line;
    }
    countUnit(unit);
    // Only names and notes go beyond ASCII. Blanking that out spares a wrongly declared encoding.
    if (unit < 0x80)
        m_piece += static_cast<char>(unit);
    else
        m_piece += "\xef\xbf\xbd";

    if (++m_unitsSinceToken > maxLineBytes)
        giveUp(ParseError::Kind::EndlessLine);
    else if (unit == '>')
        parsePiece();
}

void OpenSudokuReader::parsePiece()
{
    constexpr int maxDepth = 64;
    constexpr std::size_t maxRescanned = 64 * maxLineBytes;
    const QByteArray piece = std::exchange(m_piece, {});
    if (m_rootClosed) {
        if (piece.contains("<game"))
            giveUp(ParseError::Kind::DamagedXml);
        return;
    }
    m_xml.addData(piece);
    m_unitsRescanned += m_unitsSinceToken;
    while (!m_rootClosed && m_xml.readNext() != QXmlStreamReader::Invalid) {
        m_unitsSinceToken = m_unitsRescanned = 0;
        if (m_xml.isEndElement())
            m_rootClosed = --m_depth == 0;
        else if (m_xml.isStartElement() && ++m_depth > maxDepth)
            m_xml.raiseError();
        else if (m_xml.isStartElement() && m_xml.qualifiedName() == u"game")
            addGame();
    }
    if (m_unitsRescanned > maxRescanned
        || (m_xml.hasError() && m_xml.error() != QXmlStreamReader::PrematureEndOfDocumentError))
        giveUp(ParseError::Kind::DamagedXml);
}

void OpenSudokuReader::addGame()
{
    const QByteArray data = m_xml.attributes().value(QLatin1String("data")).toUtf8();
    Record record{.content = readOpenSudokuData(data.toStdString()),
                  .layout = Layout::OpenSudoku,
                  .line = m_tagLine,
                  .span = {m_tagOffset, m_offset}};
    if (auto* error = std::get_if<ParseError>(&record.content))
        error->line = m_tagLine;
    m_foundGame = true;
    m_sink.add(record);
}

void OpenSudokuReader::giveUp(ParseError::Kind kind)
{
    m_givenUp = true;
    m_sink.add({.content = ParseError{.kind = kind, .line = m_tagLine},
                .layout = Layout::OpenSudoku,
                .line = m_tagLine,
                .span = {m_offset, m_offset}});
}

} // namespace crosshatch::internal
