#include "core/format/title_finder.h"

#include <utility>

namespace crosshatch::internal {
namespace {

/// Room for SudoCue's other headers, an empty line and a frame.
constexpr LineNumber farthestReach = 10;
/// As many as a table can hold grids that are still waiting.
constexpr std::size_t mostWaitingTitles = 8192;

} // namespace

void TitleFinder::noteProse(const TidyLine& line)
{
    if (takeHeader(line))
        return;
    if (std::u32string title = titleOfHeading(line); !title.empty())
        addHeading(line, {std::move(title)});
    else
        noteGap(line.raw());
}

void TitleFinder::noteComment(const TidyLine& line)
{
    // What looks like space at the end may be part of a title.
    const std::string_view text(line.trimmed().begin(), line.text().end());
    const LineNumber number = line.raw().number;
    const bool continuesComment = std::exchange(m_lastComment, number) == number - 1;
    const bool followsDescription = !m_headings.empty() && m_headings.back().line == m_description;
    if (isSudoCueHeader(text, "D")) {
        m_description = number;
        addHeading(line, {asTitle(line.original(text.substr(2)))});
    } else if (isSudoCueHeader(text, "ACBSLU") || (continuesComment && followsDescription)) {
        noteGap(line.raw());
    } else if (continuesComment) {
        // A run of comments is a file's header, and no one puzzle's title.
        release();
    } else {
        addHeading(line, {titleOfHeading(line)});
        m_headings.back().isFirstComment = number == 1 && !text.starts_with("##");
    }
}

void TitleFinder::noteRow(const TidyLine& line)
{
    if (takeHeader(line))
        return;
    if (std::vector<std::u32string> titles = titlesOfRow(line); !titles.empty())
        addHeading(line, std::move(titles));
    else
        noteGap(line.raw());
}

void TitleFinder::noteGap(const RawLine& line)
{
    release();
    if (m_headings.empty())
        return;
    Heading& last = m_headings.back();
    if (last.reach == line.number && last.reach - last.line < farthestReach
        && !(last.isFirstComment && line.bytes.empty()))
        ++last.reach;
}

void TitleFinder::add(const Record& record)
{
    settleHeld(record.line);
    Heading* heading = headingAbove(record.line);
    const std::uint64_t earlierEnd = std::exchange(m_recordsEnd, record.span.end);
    if (heading == nullptr || heading->titles.empty() || heading->titles.front().empty()
        || !record.position() || !record.title.empty()) {
        m_sink.add(record);
        return;
    }
    m_held = record;
    m_held->title = std::move(heading->titles.front());
    heading->titles.erase(heading->titles.begin());
    if (record.standsAlone() && heading->begin >= earlierEnd)
        m_held->titleBytes = static_cast<std::uint32_t>(record.span.begin - heading->begin);
    if (!record.isOneLine())
        release();
}

void TitleFinder::addRun(const SdmRun& run)
{
    settleHeld(run.firstLine);
    // Above several lines a title heads the list. One line may yet turn out to stand alone.
    if (run.size() == 1 && headingAbove(run.firstLine) != nullptr) {
        RecordSink::addRun(run);
        return;
    }
    m_headings.clear();
    m_recordsEnd = run.offset + run.bytes.size();
    m_sink.addRun(run);
}

void TitleFinder::release()
{
    if (m_held)
        m_sink.add(*std::exchange(m_held, std::nullopt));
}

void TitleFinder::addHeading(const TidyLine& line, std::vector<std::u32string> titles)
{
    release();
    if (m_headings.size() == mostWaitingTitles)
        m_headings.pop_front();
    const RawLine& raw = line.raw();
    m_headings.push_back({raw.number, raw.number + 1, raw.span.begin, std::move(titles)});
}

bool TitleFinder::takeHeader(const TidyLine& line)
{
    const std::optional<TitleColumn> column = TitleColumn::ofHeader(line);
    if (column) {
        release();
        m_column = column;
    }
    return column.has_value();
}

TitleFinder::Heading* TitleFinder::headingAbove(LineNumber line)
{
    while (m_headings.size() > 1 && m_headings[1].line < line)
        m_headings.pop_front();
    Heading* nearest = m_headings.empty() ? nullptr : &m_headings.front();
    return nearest != nullptr && nearest->line < line && line <= nearest->reach ? nearest : nullptr;
}

void TitleFinder::settleHeld(LineNumber nextRecord)
{
    if (m_held && nextRecord == m_held->line + 1) {
        m_held->title.clear();
        m_held->titleBytes = 0;
    }
    release();
}

} // namespace crosshatch::internal
