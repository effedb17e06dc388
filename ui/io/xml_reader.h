#pragma once

#include "core/format/encoding.h"
#include "ui/io/document_reader.h"

#include <QXmlStreamReader>

namespace crosshatch::internal {

/// Reads the games of an OpenSudoku export, which may be one line of any length, or the game that
/// KSudoku has saved.
class XmlReader final : public DocumentReader {
public:
    /// Starts at the root element. `prologue` is all the input before it.
    XmlReader(RecordSink& sink, std::string_view prologue, Encoding encoding);

    void feed(std::string_view bytes) override;
    void finish() override;

private:
    void countUnit(char32_t unit);
    void addUnit(char32_t unit);
    void parsePiece();
    void readToken();
    void add(Content content, Layout layout, ByteSpan span, std::u32string title = {});
    void fail(ParseError::Kind kind, std::int64_t detail = 0);

    Encoding m_encoding;
    QXmlStreamReader m_xml;
    /// The parser gets the input up to one `>` at a time. That tells where each tag lies in the
    /// input, whatever its encoding and chunks.
    QByteArray m_piece;
    std::size_t m_unitsSinceToken = 0;
    /// The parser starts an unfinished comment afresh with each piece, which can take for ever.
    std::size_t m_unitsRescanned = 0;
    /// The first half of a UTF-16 code unit.
    std::string m_halfUnit;
    std::uint64_t m_offset = 0;
    LineNumber m_line = 1;
    bool m_afterCr = false;
    std::uint64_t m_tagOffset = 0;
    LineNumber m_tagLine = 1;
    std::size_t m_depth = 0;
    bool m_rootClosed = false;
    bool m_isKSudoku = false;
    bool m_isVariant = false;
    /// The text of KSudoku's `values`, while within that element.
    std::optional<QString> m_values;
};

} // namespace crosshatch::internal
