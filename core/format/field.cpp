#include "core/format/field.h"

#include "core/format/vocabulary.h"

namespace crosshatch::internal {
namespace {

/// Such as `.`, `.00` or `.000e+00`, which leave a whole number as it is.
bool isEmptyFraction(std::string_view text)
{
    if (text.starts_with('.'))
        text.remove_prefix(std::min(text.find_first_not_of('0', 1), text.size()));
    return text.empty() || isOneOf(text, {"e0", "e+0", "e+00"});
}

/// Without what programs put around a number: `**5**`, `5.0`, `5E+00`, `5L`, `5u8`.
std::string_view bareNumber(std::string_view text)
{
    if (text.size() > 4 && text.starts_with("**") && text.ends_with("**"))
        text = text.substr(2, text.size() - 4);
    const std::size_t end = text.find_first_not_of("0123456789", text.starts_with('-') ? 1 : 0);
    if (end != 0 && end != std::string_view::npos
        && (isEmptyFraction(text.substr(end))
            || isOneOf(text.substr(end), {"l", "u", "u8", "i32"})))
        return text.substr(0, end);
    return text;
}

} // namespace

Field Field::ofNumber(int number)
{
    if (number > 9 || number < -1) {
        const std::string digits = std::to_string(number);
        return {.kind = Kind::Word, .number = number, .word = {digits.begin(), digits.end()}};
    }
    return {.kind = number > 0 ? Kind::Digit : Kind::Blank, .number = number};
}

Field Field::ofCell(const TidyLine& line, const char& character)
{
    Field field = ofNumber(digitCharacters.has(character) ? character - '0' : -1);
    field.offset = line.offsetOf(character);
    return field;
}

Field Field::ofText(const TidyLine& line, std::string_view text)
{
    static constexpr Characters padding(" \t\"'");
    const std::string_view whole = padding.trim(text);
    if (whole.empty())
        return {};
    text = whole.size() == 1 ? whole : bareNumber(whole);
    if (text.size() == 1 && cellCharacters.has(text.front()))
        return ofCell(line, text.front());
    if (vocabulary::spellsBlank(text))
        return {.kind = Kind::Blank};
    return {.kind = Kind::Word,
            .number = numberWithin(text, 10, 99'999'999).value_or(-1),
            .word = line.quote(whole)};
}

int GridRow::count(Field::Kind kind) const
{
    return static_cast<int>(std::ranges::count(fields, kind, &Field::kind));
}

Content contentOf(const GridFields& fields)
{
    Position position;
    for (Cell cell : CellSet::all()) {
        const Field* field = fields[cell.index()];
        if (field == nullptr)
            continue;
        if (field->isWord())
            return ParseError{.kind = ParseError::Kind::WordInCell, .text = field->word};
        (field->isEntry ? position.entries : position.clues).setValue(cell, field->value());
        if (field->value() == 0)
            position.notes[cell] = field->notes;
    }
    return position;
}

Content contentOf(std::span<const Field> fields)
{
    GridFields all{};
    std::ranges::transform(fields, all.begin(), [](const Field& field) { return &field; });
    return contentOf(all);
}

ParseError wrongCellCount(std::size_t count)
{
    for (const std::size_t side : {12, 16, 25})
        if (count == side * side)
            return {.kind = ParseError::Kind::OtherSize, .detail = static_cast<std::int64_t>(side)};
    return {.kind = ParseError::Kind::WrongCellCount, .detail = static_cast<std::int64_t>(count)};
}

} // namespace crosshatch::internal
