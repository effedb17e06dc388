#pragma once

#include "core/format/nested_values.h"

namespace crosshatch::internal {

/// Reads the literals of any programming language, by their brackets, quotes and commas alone.
/// Lines of code may stand among other text, so each line is first judged by its looks.
class CodeReader {
public:
    explicit CodeReader(RecordSink& sink)
        : m_values(sink)
    {
    }

    enum class Result : std::uint8_t {
        /// The line holds nothing of a puzzle for this reader, and may for another.
        Declined,
        Taken,
        TooDeep,
    };
    Result read(const TidyLine& line);

    NestedValues& values() { return m_values; }

    struct Token {
        enum class Kind : std::uint8_t { Open, Close, Key, String, Bare, RowEnd };

        Kind kind = Kind::Bare;
        /// For a bracket, the name just before it.
        std::string_view text;
        char bracket = 0;
    };

private:
    bool looksLikeCode(const TidyLine& line) const;
    void take(const TidyLine& line, const Token& token);

    NestedValues m_values;
    std::vector<Token> m_tokens;
};

} // namespace crosshatch::internal
