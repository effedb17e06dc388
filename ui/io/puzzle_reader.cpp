#include "ui/io/puzzle_reader.h"

#include "ui/io/element_values.h"
#include "ui/io/gzip_reader.h"
#include "ui/io/html_reader.h"
#include "ui/io/json_reader.h"
#include "ui/io/xml_reader.h"
#include "ui/io/zip_reader.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

using namespace std::string_view_literals;

/// The kind of an input shows within so many bytes, or it is text.
constexpr std::size_t longestHead = 64 * 1024;

/// The bytes that a kind of file starts with.
struct Signature {
    std::string_view start;
    std::u32string_view extension;
};

constexpr std::array signatures{
    Signature{"\x1f\x8b", U".gz"},          Signature{"PK\3\4", U".zip"},
    Signature{"\xd0\xcf\x11\xe0", U".xls"}, Signature{"7z\xbc\xaf", U".7z"},
    Signature{"\xfd\x37zXZ", U".xz"},       Signature{"BZh91AY", U".bz2"},
    Signature{"\x28\xb5\x2f\xfd", U".zst"}, Signature{"Rar!\x1a", U".rar"},
};

/// The roots of the two kinds of XML, and then what marks a web page or a part of one.
constexpr std::array markupTags{"<opensudoku"sv, "<ksudoku"sv, "<html"sv, "<HTML"sv, "<table"sv,
                                "<TABLE"sv,      "<body"sv,    "<ul"sv,   "<ol"sv};

/// Whether the tag at byte `at` is markup, rather than text that speaks of it. Its line starts with
/// a tag, though the root of XML may follow anything but the hash of a comment or a title.
bool isMarkupAt(std::string_view head, std::size_t at, const TextStyle& style, bool isXml)
{
    const std::size_t step = unitBytes(style.encoding);
    char32_t first = '<';
    bool followsHash = false;
    for (; at >= style.markBytes + step; at -= step) {
        const char32_t unit = unitAt(head, at - step, style.encoding);
        if (unit == '\n' || unit == '\r')
            break;
        first = unit == ' ' || unit == '\t' ? first : unit;
        followsHash = followsHash || unit == '#';
    }
    return first == '<' || (isXml && !followsHash);
}

} // namespace

PuzzleReader::PuzzleReader(RecordSink& sink, Unpacked* unpacked)
    : m_sink(sink)
    , m_outerUnpacked(unpacked)
{
}

void PuzzleReader::feed(std::string_view bytes)
{
    if (m_outerUnpacked) {
        m_outerUnpacked->total += bytes.size();
        m_outerUnpacked->sincePuzzle += m_kind == Kind::Archive ? 0 : bytes.size();
    }
    if (m_kind == Kind::Unknown) {
        const std::size_t earlier = m_head.size();
        for (std::size_t at = 0; at < bytes.size() && m_kind == Kind::Unknown; ++at) {
            m_head += bytes[at];
            chooseByStart(false);
        }
        if (m_kind == Kind::Unknown)
            return;
        route(std::exchange(m_head, {}).substr(0, earlier));
    }
    route(bytes);
}

void PuzzleReader::chooseByStart(bool isAtEnd)
{
    constexpr std::size_t longestIndent = 256;
    const std::optional<TextStyle> style = styleByMark(m_head);
    const int markBytes = style ? style->markBytes : 0;
    const std::size_t first = m_head.find_first_not_of(" \t\r\n", markBytes);
    const auto* known = std::ranges::find_if(
        signatures, [this](const Signature& each) { return each.start.starts_with(m_head); });
    const bool isSigned = known != signatures.end() && known->start == m_head;
    if (!isAtEnd && !isSigned && m_head.size() < longestIndent
        && (!style || known != signatures.end() || first == std::string::npos))
        return;

    Unpacked& unpacked = m_outerUnpacked ? *m_outerUnpacked : m_ownUnpacked;
    m_kind = isSigned ? Kind::Archive : Kind::TextSoFar;
    if (isSigned && known->extension == U".gz") {
        m_document = std::make_unique<GzipReader>(asSink(), unpacked);
    } else if (isSigned && known->extension == U".zip") {
        m_document = std::make_unique<ZipReader>(asSink(), unpacked);
    } else if (isSigned) {
        m_isRefused = true;
        add({.content = ParseError{.kind = ParseError::Kind::UnreadableFile,
                                   .text = std::u32string(known->extension)}});
    } else if (first != std::string::npos && style && !isUtf16(style->encoding)
               && (m_head[first] == '[' || m_head[first] == '{')) {
        m_kind = Kind::Json;
        m_document = std::make_unique<JsonReader>(asSink(), m_text, markBytes);
    }
}

void PuzzleReader::route(std::string_view bytes)
{
    if (m_kind == Kind::TextSoFar)
        bytes.remove_prefix(lookForMarkup(bytes));
    if (bytes.empty() || hasGivenUp())
        return;
    if (m_document)
        m_document->feed(bytes);
    else
        m_text.feed(bytes);
}

/// The input is read as text meanwhile, so that a person who types gets an answer at once. It is
/// markup if one of the tags comes before any record.
std::size_t PuzzleReader::lookForMarkup(std::string_view bytes)
{
    const std::size_t seen = m_head.size();
    if (m_foundRecord || seen == longestHead) {
        m_kind = Kind::Text;
        return 0;
    }
    m_head += bytes.substr(0, longestHead - seen);
    const TextStyle style = styleByMark(m_head).value_or(TextStyle());
    std::size_t begin = std::string::npos;
    std::size_t end = 0;
    bool isXml = false;
    for (const std::string_view& tag : markupTags) {
        const std::string encoded = encode(tag, style);
        if (const std::size_t at = m_head.find(encoded, seen - std::min(seen, encoded.size() - 1));
            at < begin) {
            begin = at;
            end = at + encoded.size();
            isXml = tag.ends_with("sudoku");
        }
    }
    if (begin == std::string::npos)
        return 0;

    m_kind = Kind::Text;
    m_text.feed(bytes.substr(0, end - seen));
    m_foundRecord = m_foundRecord || m_text.hasFoundRecord();
    if (m_foundRecord || !isMarkupAt(m_head, begin, style, isXml))
        return end - seen;
    m_text.settle();
    m_foundRecord = m_text.hasFoundRecord();
    const std::string_view head = std::string_view(m_head).substr(0, end);
    if (!m_foundRecord && isXml) {
        m_kind = Kind::Xml;
        m_document = std::make_unique<XmlReader>(asSink(), head.substr(0, begin), style.encoding);
        m_document->feed(head.substr(begin));
    } else if (!m_foundRecord) {
        m_kind = Kind::Html;
        m_document = std::make_unique<HtmlReader>(asSink());
        m_document->feed(head);
    }
    return end - seen;
}

void PuzzleReader::pause()
{
    if (m_document && !hasGivenUp())
        m_document->pause();
    else if (!m_document)
        m_text.pause();
}

void PuzzleReader::finish()
{
    if (m_kind == Kind::Unknown) {
        chooseByStart(true);
        route(std::exchange(m_head, {}));
    }
    if (m_document && !hasGivenUp())
        m_document->finish();
    else if (!m_document && !m_isRefused)
        m_text.finish();
    // XML of an unknown kind may have an element for each cell. The head then holds all of it.
    if (!m_foundRecord && m_kind == Kind::TextSoFar && m_head.size() < longestHead)
        for (const Record& record : recordsOfElements(m_head))
            add(record);
    if (!m_foundRecord)
        m_sink.add({.content = ParseError{.kind = ParseError::Kind::NoPuzzle}});
}

bool PuzzleReader::hasGivenUp() const
{
    return m_isRefused || (m_document ? m_document->hasGivenUp() : m_text.hasGivenUp());
}

bool PuzzleReader::isPlainText() const
{
    if (m_kind == Kind::Json)
        return !m_foundRecord || static_cast<const JsonReader&>(*m_document).isText();
    return m_kind != Kind::Html && m_kind != Kind::Archive;
}

void PuzzleReader::add(const Record& record)
{
    // Each reader knows only its own share of the input, so finish() is the one to say this.
    if (record.error() && record.error()->kind == ParseError::Kind::NoPuzzle)
        return;
    m_foundRecord = true;
    m_sink.add(record);
}

void PuzzleReader::addRun(const SdmRun& run)
{
    m_foundRecord = true;
    m_sink.addRun(run);
}

std::vector<Record> readRecords(std::string_view bytes)
{
    AllRecords records;
    PuzzleReader reader(records);
    reader.feed(bytes);
    reader.finish();
    return std::move(records.found);
}

} // namespace crosshatch::internal
