#pragma once

#include "core/format/line_splitter.h"

namespace crosshatch::internal {

/// A line as the recognisers see it: decoded, and with what editors and word processors do to
/// plain text undone. It remembers where each character came from.
class TidyLine {
public:
    /// What stands in text() for characters beyond ASCII.
    static constexpr char otherLetter = '\x80';
    static constexpr char otherSymbol = '\x81';

    /// One character of the input.
    struct Origin {
        char32_t character = 0;
        int column = 0;
    };

    explicit TidyLine(const RawLine& raw);
    TidyLine(const TidyLine&) = delete;
    TidyLine& operator=(const TidyLine&) = delete;

    const RawLine& raw() const { return m_raw; }
    /// One byte a character.
    std::string_view text() const { return m_text; }
    /// The text without space at either end.
    std::string_view trimmed() const;
    /// Whether the line is meant as UTF-8 but is not valid as such.
    bool isLatin1() const { return m_encoding == Encoding::Latin1; }

    /// `character` refers into text().
    Origin originOf(const char& character) const;

private:
    bool tidy();

    const RawLine& m_raw;
    Encoding m_encoding;
    bool m_isPlainAscii;
    std::string m_tidied;
    std::string_view m_text;
};

} // namespace crosshatch::internal
