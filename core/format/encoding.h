#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace crosshatch::internal {

enum class Encoding : std::uint8_t { Utf8, Latin1, Utf16Le, Utf16Be };
enum class LineEnd : std::uint8_t { Lf, CrLf, Cr };

/// How a text is stored, so that what is added to it can match.
struct TextStyle {
    /// Latin1 as soon as one line is not UTF-8.
    Encoding encoding = Encoding::Utf8;
    /// That of the first line.
    LineEnd lineEnd = LineEnd::Lf;
    /// The length of the byte order mark: 0, 2 or 3.
    int markBytes = 0;

    bool operator==(const TextStyle&) const = default;
};

constexpr bool isUtf16(Encoding encoding)
{
    return encoding == Encoding::Utf16Le || encoding == Encoding::Utf16Be;
}

/// ASCII text with LF line ends, as bytes in `style`. No byte order mark is added.
std::string encode(std::string_view ascii, const TextStyle& style);

} // namespace crosshatch::internal
