#include "ui/io/puzzle_reader.h"

namespace crosshatch::internal {

void PuzzleReader::feed(std::string_view bytes)
{
    if (!m_xml)
        bytes.remove_prefix(lookForXml(bytes));
    if (m_xml)
        m_xml->feed(bytes);
    else
        m_text.feed(bytes);
}

/// The input is read as text meanwhile, so that a person who types gets an answer at once. It is
/// XML if the root element comes before any record.
std::size_t PuzzleReader::lookForXml(std::string_view bytes)
{
    constexpr std::size_t longestPrologue = 64 * 1024;
    const std::size_t seen = m_head.size();
    if (m_text.hasFoundRecord() || seen == longestPrologue)
        return 0;
    m_head += bytes.substr(0, longestPrologue - seen);
    const TextStyle marked = styleByMark(m_head).value_or(TextStyle());
    const std::string root = encode("<opensudoku", marked);
    const std::size_t rootAt = m_head.find(root, seen - std::min(seen, root.size() - 1));
    if (rootAt == std::string::npos)
        return 0;

    const std::size_t used = rootAt + root.size() - seen;
    m_text.feed(bytes.substr(0, used));
    if (!m_text.hasFoundRecord()) {
        m_xml.emplace(m_sink, std::string_view(m_head).substr(0, rootAt), marked.encoding);
        m_xml->feed(root);
    }
    return used;
}

void PuzzleReader::pause()
{
    if (!m_xml)
        m_text.pause();
}

void PuzzleReader::finish()
{
    if (m_xml)
        m_xml->finish();
    else
        m_text.finish();
}

bool PuzzleReader::hasGivenUp() const
{
    return m_xml ? m_xml->hasGivenUp() : m_text.hasGivenUp();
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
