#pragma once

#include <cstdint>
#include <optional>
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

/// The length in bytes of one code unit.
constexpr std::size_t unitBytes(Encoding encoding)
{
    return isUtf16(encoding) ? 2 : 1;
}

/// The code unit that starts at byte `at`.
constexpr char32_t unitAt(std::string_view bytes, std::size_t at, Encoding encoding)
{
    const char32_t first = static_cast<unsigned char>(bytes[at]);
    if (!isUtf16(encoding))
        return first;
    const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
    return encoding == Encoding::Utf16Le ? first | second << 8 : first << 8 | second;
}

/// What the byte order mark, if any, says of a text that starts with `head`. Nothing if more bytes
/// are needed to tell.
std::optional<TextStyle> styleByMark(std::string_view head);

/// ASCII text with LF line ends, as bytes in `style`. No byte order mark is added.
std::string encode(std::string_view ascii, const TextStyle& style);

} // namespace crosshatch::internal
