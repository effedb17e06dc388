#pragma once

#include "core/format/record.h"

#include <QString>

namespace crosshatch::internal {

/// Qt parses a page whole, and needs many times its size in memory.
inline constexpr std::size_t maxHtmlBytes = std::size_t{8} << 20;

/// What a page shows, as plain text that the reader takes.
struct PageText {
    /// UTF-8. A paragraph is a line, and so is a row of a table, with tabs between its cells.
    std::string text;
    /// For each line of the text, the line of the HTML that it comes from.
    std::vector<LineNumber> sourceLines;
};

/// Nothing that the page refers to is loaded. The error says which limit it exceeds.
std::variant<PageText, ParseError> textOfHtml(const QString& html);

} // namespace crosshatch::internal
