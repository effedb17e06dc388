#include "ui/io/html_reader.h"

#include "core/format/solutions.h"
#include "core/format/text_reader.h"
#include "ui/io/html_text.h"

#include <QStringDecoder>

#include <algorithm>
#include <unordered_set>

namespace crosshatch::internal {
namespace {

/// Leaves out an empty grid, which is a table that a script would fill.
std::vector<Record> recordsOfText(std::string_view text)
{
    AllRecords records;
    TextReader reader(records);
    reader.feed(text);
    reader.finish();
    std::erase_if(records.found, [](const Record& record) {
        return record.error() ? record.error()->concernsWholeInput()
                              : *record.position() == Position();
    });
    return std::move(records.found);
}

/// Scripts and attributes may hold further puzzles. Markup is full of numbers, so only sound ones
/// count.
void addUnseenPuzzles(std::string_view source, std::vector<Record>& shown)
{
    std::unordered_set<std::string> known;
    for (const Record& record : shown)
        if (record.position())
            known.insert(record.position()->clues.toSdm());
    const std::size_t shownCount = shown.size();
    for (Record& record : recordsOfText(source))
        if (record.position() && !isFullGrid(record)
            && known.insert(record.position()->clues.toSdm()).second
            && isSound(record.position()->clues))
            shown.push_back(std::move(record));
    if (shown.size() > shownCount)
        dropSolutions(shown, Kinship::Listed);
}

} // namespace

void HtmlReader::feed(std::string_view bytes)
{
    if (m_source.size() + bytes.size() > maxHtmlBytes)
        giveUp({.kind = ParseError::Kind::DocumentTooLarge, .detail = maxHtmlBytes >> 20});
    else
        m_source += bytes;
}

void HtmlReader::finish()
{
    const QByteArrayView source(m_source);
    const auto shown = textOfHtml(QStringDecoder(
        QStringConverter::encodingForHtml(source).value_or(QStringConverter::Utf8))(source));
    if (const auto* error = std::get_if<ParseError>(&shown))
        return giveUp(*error);
    const auto& page = std::get<PageText>(shown);
    std::vector<Record> records = recordsOfText(page.text);
    for (Record& record : records) {
        undoBoxOrder(record);
        record.line = page.sourceLines.at(record.line - 1);
        if (auto* error = std::get_if<ParseError>(&record.content))
            error->line = page.sourceLines.at(error->line - 1);
    }
    if (records.empty())
        records = recordsOfText(m_source);
    else
        addUnseenPuzzles(m_source, records);
    for (Record& record : records)
        sink().add({.content = std::move(record.content),
                    .layout = Layout::Embedded,
                    .line = record.line,
                    .title = std::move(record.title)});
}

} // namespace crosshatch::internal
