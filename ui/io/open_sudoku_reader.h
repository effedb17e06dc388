#pragma once

#include "core/format/encoding.h"
#include "core/format/record_sink.h"

#include <QXmlStreamReader>

namespace crosshatch::internal {

/// Reads the games of an OpenSudoku export, which may be one line of any length.
class OpenSudokuReader {
public:
    /// Starts at the root element. `prologue` is all the input before it.
    OpenSudokuReader(RecordSink& sink, std::string_view prologue, Encoding encoding);

    void feed(std::string_view bytes);
    void finish();
    bool hasGivenUp() const { return m_givenUp; }

private:
    void countUnit(char32_t unit);
    void addUnit(char32_t unit);
    void parsePiece();
    void addGame();
    void giveUp(ParseError::Kind kind);

    RecordSink& m_sink;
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
    int m_depth = 0;
    bool m_rootClosed = false;
    bool m_foundGame = false;
    bool m_givenUp = false;
};

} // namespace crosshatch::internal
