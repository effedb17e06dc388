#include "core/format/encoding.h"

#include <array>

namespace crosshatch::internal {

std::optional<TextStyle> styleByMark(std::string_view head)
{
    struct Known {
        std::string_view mark;
        Encoding encoding;
    };
    static constexpr std::array marks{Known{"\xef\xbb\xbf", Encoding::Utf8},
                                      Known{"\xff\xfe", Encoding::Utf16Le},
                                      Known{"\xfe\xff", Encoding::Utf16Be}};
    for (const Known& known : marks) {
        if (head.starts_with(known.mark))
            return TextStyle{.encoding = known.encoding,
                             .markBytes = static_cast<int>(known.mark.size())};
        if (known.mark.starts_with(head))
            return std::nullopt;
    }
    return TextStyle();
}

std::string encode(std::string_view ascii, const TextStyle& style)
{
    std::string bytes;
    bytes.reserve(ascii.size() * unitBytes(style.encoding));
    const auto put = [&](char character) {
        if (style.encoding == Encoding::Utf16Be)
            bytes += '\0';
        bytes += character;
        if (style.encoding == Encoding::Utf16Le)
            bytes += '\0';
    };
    for (char character : ascii) {
        if (character == '\n' && style.lineEnd != LineEnd::Lf)
            put('\r');
        if (character != '\n' || style.lineEnd != LineEnd::Cr)
            put(character);
    }
    return bytes;
}

} // namespace crosshatch::internal
