#pragma once

#include "core/format/line_splitter.h"

namespace crosshatch::internal {

/// A line as the recognisers see it: decoded, and with what editors and word processors do to
/// plain text undone. It remembers where each character came from.
class TidyLine {
public:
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

    // The arguments of these four refer into text().
    Origin originOf(const char& character) const;
    /// Where it starts in the input, or Record::noOffset if it is not there as it is here.
    std::uint64_t offsetOf(const char& character) const;
    /// `part` as it was before tidying.
    std::u32string original(std::string_view part) const;
    /// The start of that, to quote in a message.
    std::u32string quote(std::string_view part) const;

    /// The whole line, decoded but not tidied.
    std::u32string characters() const;

private:
    bool tidy();
    std::size_t startOf(const char& character) const;

    const RawLine& m_raw;
    Encoding m_encoding;
    bool m_isPlainAscii;
    std::string m_tidied;
    /// For each character of m_tidied, where its origin starts in the raw line.
    std::vector<std::uint32_t> m_starts;
    std::string_view m_text;
};

} // namespace crosshatch::internal
