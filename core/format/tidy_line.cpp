#include "core/format/tidy_line.h"

#include "core/format/cell_text.h"

#include <bit>

namespace crosshatch::internal {
namespace {

constexpr char32_t controlZ = 0x1a;
constexpr char32_t ellipsis = 0x2026;
constexpr char32_t replacementCharacter = 0xfffd;

struct Decoded {
    char32_t character = 0;
    /// 0 for bytes that are not UTF-8.
    std::size_t length = 0;
};

Decoded decodeUtf8(std::string_view bytes)
{
    const auto lead = static_cast<unsigned char>(bytes.front());
    if (lead < 0x80)
        return {lead, 1};
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length < 2 || length > 4 || length > bytes.size())
        return {};
    char32_t character = lead & (0x7f >> length);
    for (char next : bytes.substr(1, length - 1)) {
        if ((next & 0xc0) != 0x80)
            return {};
        character = character << 6 | (next & 0x3f);
    }
    constexpr std::array<char32_t, 3> smallest{0x80, 0x800, 0x10000};
    if (character < smallest[length - 2] || character > 0x10ffff)
        return {};
    return {character, length};
}

Decoded decodeUtf16(std::string_view bytes, Encoding encoding)
{
    if (bytes.size() < 2)
        return {replacementCharacter, 1};
    const char32_t high = unitAt(bytes, 0, encoding);
    const char32_t low = bytes.size() >= 4 ? unitAt(bytes, 2, encoding) : 0;
    if ((high & 0xfc00) == 0xd800 && (low & 0xfc00) == 0xdc00)
        return {0x10000 + ((high & 0x3ff) << 10 | (low & 0x3ff)), 4};
    return {high, 2};
}

Decoded decodeFirst(std::string_view bytes, Encoding encoding)
{
    if (encoding == Encoding::Utf8)
        return decodeUtf8(bytes);
    if (isUtf16(encoding))
        return decodeUtf16(bytes, encoding);
    // Windows puts its ellipsis where Latin-1 has a control code that no text uses.
    const char32_t character = unitAt(bytes, 0, encoding);
    return {character == 0x85 ? ellipsis : character, 1};
}

/// `bytes` are valid in `encoding`.
std::u32string decode(std::string_view bytes, Encoding encoding)
{
    std::u32string characters;
    while (!bytes.empty()) {
        const Decoded decoded = decodeFirst(bytes, encoding);
        characters += decoded.character;
        bytes.remove_prefix(decoded.length);
    }
    return characters;
}

/// A character, tidied: `count` times `ascii`.
struct Tidied {
    char ascii = 0;
    std::size_t count = 1;
};

Tidied tidied(char32_t character)
{
    const auto within = [character](char32_t first, char32_t last) {
        return character >= first && character <= last;
    };
    // These take up no room. The last two make a digit an emoji.
    if (character == controlZ || character == U'\ufeff' || within(U'\u200b', U'\u200f')
        || character == U'\u00ad' || character == U'\ufe0f' || character == U'\u20e3')
        return {.count = 0};
    if (character == '\f' || character == '\v')
        return {' '};
    if (character < 0x80)
        return {static_cast<char>(character)};
    if (within(U'\uff01', U'\uff5e')) // Full-width ASCII.
        return {static_cast<char>(character - U'\uff01' + '!')};
    if (character == U'\u00a0' || character == U'\u202f' || character == U'\u3000'
        || within(U'\u2000', U'\u200a'))
        return {' '};
    if (character == ellipsis)
        return {'.', 3};
    if (character == U'\u00b7') // The middle dot.
        return {'.'};
    if (within(U'\u2010', U'\u2013') || character == U'\u2212') // Hyphens, the en dash and minus.
        return {'-'};
    if (within(U'\u25a0', U'\u25a2') || within(U'\u25fb', U'\u25fe') || character == U'\u2610'
        || within(U'\u2b1b', U'\u2b1c')) // Squares.
        return {'_'};
    if (within(U'\u2018', U'\u201f')) // Curly quotes.
        return {'"'};
    if (within(U'\u2500', U'\u257f')) // Box drawing.
        return {'|'};
    const bool isSymbol = character < U'\u00c0' || within(U'\u2000', U'\u303f');
    return {isSymbol ? otherSymbol : otherLetter};
}

/// The length of the terminal's colour code that `bytes` start with, or 0.
std::size_t colourCodeLength(std::string_view bytes)
{
    if (!bytes.starts_with("\x1b["))
        return 0;
    const std::size_t end = bytes.find_first_not_of("0123456789;", 2);
    return end != std::string_view::npos && bytes[end] == 'm' ? end + 1 : 0;
}

bool needsNoTidying(const RawLine& raw)
{
    return !isUtf16(raw.encoding) && std::all_of(raw.bytes.begin(), raw.bytes.end(), [](char byte) {
        return (byte >= ' ' && byte <= '~') || byte == '\t';
    });
}

} // namespace

TidyLine::TidyLine(const RawLine& raw)
    : m_raw(raw)
    , m_encoding(raw.encoding)
    , m_isPlainAscii(needsNoTidying(raw))
    , m_text(raw.bytes)
{
    if (m_isPlainAscii)
        return;
    // Deciding line by line needs no look ahead, and copes with files that were joined together.
    if (!tidy()) {
        m_encoding = Encoding::Latin1;
        tidy();
    }
    m_text = m_tidied;
}

bool TidyLine::tidy()
{
    m_tidied.clear();
    m_starts.clear();
    for (std::string_view rest = m_raw.bytes; !rest.empty();) {
        if (const std::size_t code = isUtf16(m_encoding) ? 0 : colourCodeLength(rest)) {
            rest.remove_prefix(code);
            continue;
        }
        const Decoded decoded = decodeFirst(rest, m_encoding);
        if (decoded.length == 0)
            return false;
        const Tidied result = tidied(decoded.character);
        m_tidied.append(result.count, result.ascii);
        m_starts.resize(m_tidied.size(),
                        static_cast<std::uint32_t>(m_raw.bytes.size() - rest.size()));
        rest.remove_prefix(decoded.length);
    }
    return true;
}

std::string_view TidyLine::trimmed() const
{
    return spaceCharacters.trim(m_text);
}

std::size_t TidyLine::startOf(const char& character) const
{
    const auto index = static_cast<std::size_t>(&character - m_text.data());
    return m_isPlainAscii ? index : m_starts[index];
}

TidyLine::Origin TidyLine::originOf(const char& character) const
{
    const std::size_t start = startOf(character);
    if (m_isPlainAscii)
        return {static_cast<char32_t>(character), static_cast<int>(start) + 1};
    return {decodeFirst(m_raw.bytes.substr(start), m_encoding).character,
            static_cast<int>(decode(m_raw.bytes.substr(0, start), m_encoding).size()) + 1};
}

std::uint64_t TidyLine::offsetOf(const char& character) const
{
    const std::size_t start = startOf(character);
    const bool isPlain =
        m_isPlainAscii || decodeFirst(m_raw.bytes.substr(start), m_encoding).character < 0x80;
    return isPlain ? m_raw.span.begin + start : Record::noOffset;
}

std::u32string TidyLine::original(std::string_view part) const
{
    if (part.empty())
        return {};
    const std::size_t begin = startOf(part.front());
    const std::size_t end = part.end() == m_text.end()
                                ? m_raw.bytes.size()
                                : startOf(m_text[part.end() - m_text.begin()]);
    return decode(m_raw.bytes.substr(begin, end - begin), m_encoding);
}

std::u32string TidyLine::quote(std::string_view part) const
{
    std::u32string quoted;
    for (const char& character : part.substr(0, ParseError::longestText))
        quoted += decodeFirst(m_raw.bytes.substr(startOf(character)), m_encoding).character;
    return quoted;
}

std::u32string TidyLine::characters() const
{
    return decode(m_raw.bytes, m_encoding);
}

} // namespace crosshatch::internal
