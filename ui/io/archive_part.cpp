#include "ui/io/archive_part.h"

namespace crosshatch::internal {

std::optional<ParseError> Unpacked::excess() const
{
    if (nesting > maxArchiveNesting)
        return ParseError{.kind = ParseError::Kind::NestedTooDeep, .detail = maxArchiveNesting};
    if (total > maxUnpackedBytes)
        return ParseError{.kind = ParseError::Kind::UnpacksTooLarge,
                          .detail = maxUnpackedBytes >> 20};
    if (sincePuzzle > maxFillerBytes)
        return ParseError{.kind = ParseError::Kind::UnpacksToFiller,
                          .detail = maxFillerBytes >> 20};
    return std::nullopt;
}

void PartSink::add(const Record& record)
{
    Record embedded{.content = record.content, .layout = Layout::Embedded, .line = record.line};
    auto* error = std::get_if<ParseError>(&embedded.content);
    if (!error)
        m_unpacked.sincePuzzle = 0;
    else if (error->kind >= ParseError::Kind::NotText && !m_name.empty())
        return;
    else if (!m_name.empty())
        error->part = error->part.empty() ? m_name : m_name + U'/' + error->part;
    m_sink.add(embedded);
}

} // namespace crosshatch::internal
