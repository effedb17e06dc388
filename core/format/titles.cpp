#include "core/format/titles.h"

#include "core/format/cell_text.h"
#include "core/format/vocabulary.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

constexpr Characters columnDelimiters(",;\t|");

/// The first run of cell characters that is long enough to be meant as a puzzle. May be empty.
std::string_view puzzleWordIn(std::string_view text)
{
    for (const char* at = text.begin(); at != text.end();) {
        const auto isCell = [](char each) { return cellCharacters.has(each); };
        const char* begin = std::find_if(at, text.end(), isCell);
        at = std::find_if_not(begin, text.end(), isCell);
        if (const std::string_view word(begin, at); word.size() >= shortestDamagedPuzzle)
            return word;
    }
    return {};
}

/// Words or a date, rather than a number, a checksum, a link, a rating such as `ED=7.1` or source
/// code.
bool readsAsTitle(std::string_view text)
{
    static constexpr Characters hexDigits("0123456789abcdefABCDEF-");
    static constexpr Characters codeStarts("\\<`!");
    static constexpr Characters codeEnds("([{;\\");
    constexpr std::size_t shortestChecksum = 8;
    if (text.size() == 10 && text[4] == '-' && text[7] == '-')
        return true;
    return std::ranges::any_of(text, isLetter) && !mentions(text.substr(1), {"=", "://"})
           && !codeStarts.has(text.front()) && !codeEnds.has(text.back())
           && !(text.size() >= shortestChecksum && hexDigits.hasAllOf(text))
           && !vocabulary::namesPuzzle(text) && puzzleWordIn(text).empty();
}

/// Without the colon, dash or stars that set a title off.
std::u32string titleOfWords(const TidyLine& line, std::string_view words)
{
    static constexpr Characters ornaments(" \t:-*=|");
    // A sign that touches the first word is part of it, unless another closes the title.
    words = spaceCharacters.trim(words);
    const std::string_view bare = ornaments.trim(words);
    const bool startsWithSign =
        !bare.empty() && bare.end() == words.end() && bare.size() + 1 == words.size();
    words = startsWithSign ? words : bare;
    return readsAsTitle(words) ? asTitle(line.original(words)) : std::u32string();
}

/// What follows `#` or `//`. Nothing if `text` is no comment. The hash of `#3` is part of it.
std::optional<std::string_view> commentIn(std::string_view text)
{
    if (text.starts_with("//"))
        return text.substr(2);
    if (!text.starts_with('#'))
        return std::nullopt;
    const bool isNumber = text.size() > 1 && digitCharacters.has(text[1]);
    return isNumber ? text : text.substr(std::min(text.find_first_not_of('#'), text.size()));
}

/// With their quotes, within which the delimiter is an ordinary character.
std::vector<std::string_view> splitFields(std::string_view text, char delimiter)
{
    std::vector<std::string_view> fields;
    std::size_t begin = 0;
    bool isQuoted = false;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        if (at == text.size() || (text[at] == delimiter && !isQuoted)) {
            fields.push_back(spaceCharacters.trim(text.substr(begin, at - begin)));
            begin = at + 1;
        } else if (text[at] == '"') {
            isQuoted = !isQuoted;
        }
    }
    return fields;
}

std::vector<std::string_view> splitFields(std::string_view text)
{
    const char* delimiter =
        std::ranges::find_if(text, [](char each) { return columnDelimiters.has(each); });
    return splitFields(text, delimiter == text.end() ? ',' : *delimiter);
}

std::string_view withoutQuotes(std::string_view field)
{
    const bool isQuoted = field.size() > 1 && field.front() == '"' && field.back() == '"';
    return isQuoted ? field.substr(1, field.size() - 2) : field;
}

std::u32string titleOfField(const TidyLine& line, std::string_view field)
{
    std::u32string title = line.original(withoutQuotes(field));
    for (std::size_t at = 0; (at = title.find(U"\"\"", at)) != std::u32string::npos; ++at)
        title.erase(at, 1);
    // An apostrophe keeps a spreadsheet from taking the text for a formula.
    if (title.starts_with('\'') && title.find_first_of(U"=+-@") == 1)
        title.erase(0, 1);
    return asTitle(title);
}

std::u32string titleAmongFields(const TidyLine& line, char delimiter,
                                const std::optional<TitleColumn>& column)
{
    const std::vector<std::string_view> fields = splitFields(line.text(), delimiter);
    std::size_t index = 0;
    if (column)
        index = column->index.value_or(fields.size());
    else
        while (index < fields.size() && !readsAsTitle(withoutQuotes(fields[index])))
            ++index;
    return index < fields.size() ? titleOfField(line, fields[index]) : std::u32string();
}

} // namespace

std::u32string asTitle(std::u32string_view text)
{
    std::u32string title(text);
    std::ranges::replace_if(
        title, [](char32_t each) { return each < ' ' || (each >= 0x7f && each < 0xa0); }, U' ');
    title.erase(0, title.find_first_not_of(' '));
    title.erase(title.find_last_not_of(' ') + 1);
    return title.size() <= longestTitle ? title : std::u32string();
}

std::u32string titleOfHeading(const TidyLine& line)
{
    return titleOfWords(line, commentIn(line.trimmed()).value_or(line.trimmed()));
}

std::vector<std::u32string> titlesOfRow(const TidyLine& line)
{
    std::vector<std::u32string> titles;
    for (std::string_view field : splitFields(line.text()))
        if (readsAsTitle(withoutQuotes(field)) && field.size() > 1)
            titles.push_back(titleOfField(line, field));
    return titles;
}

std::optional<TitleColumn> TitleColumn::ofHeader(const TidyLine& line)
{
    std::vector<std::string_view> names = splitFields(line.text());
    std::ranges::transform(names, names.begin(), withoutQuotes);
    const auto title = std::ranges::find_if(names, vocabulary::namesTitle);
    if (names.size() > 1 && title != names.end())
        return TitleColumn{title - names.begin()};
    if (names.size() > 1 && std::ranges::any_of(names, vocabulary::namesPuzzle))
        return TitleColumn{};
    return std::nullopt;
}

std::u32string titleBeside(const TidyLine& line, const std::optional<TitleColumn>& column)
{
    static constexpr Characters padding(" \"'");
    const std::string_view text = line.text();
    if (isCommentedPuzzle(line))
        return asTitle(line.original(text.substr(text.find('#') + 1)));
    const std::string_view puzzle = puzzleWordIn(text);
    if (puzzle.empty())
        return {};
    const std::string_view before(text.begin(), puzzle.begin());
    const std::string_view after(puzzle.end(), text.end());
    if (const auto comment = commentIn(spaceCharacters.trim(after)))
        return puzzleWordIn(*comment).empty() ? asTitle(line.original(*comment)) : U"";

    if (const std::string_view next = padding.trim(after);
        !next.empty() && columnDelimiters.has(next.front()))
        return titleAmongFields(line, next.front(), column);
    if (const std::string_view previous = padding.trim(before);
        !previous.empty() && columnDelimiters.has(previous.back()))
        return titleAmongFields(line, previous.back(), column);

    // Only a space sets a title off. Without one, the puzzle is part of a link or of code.
    std::u32string title =
        after.starts_with(' ') ? titleOfWords(line, after.substr(0, after.find(" # "))) : U"";
    if (const std::size_t hash = after.find(" # ");
        title.empty() && hash != std::string_view::npos && puzzleWordIn(after).empty())
        title = asTitle(line.original(after.substr(hash + 2)));
    return title.empty() && before.ends_with(' ') ? titleOfWords(line, before) : title;
}

bool isCommentedPuzzle(const TidyLine& line)
{
    static constexpr Characters sdmCells("0123456789.");
    const std::string_view text = line.text();
    const std::string_view rest = text.substr(std::min<std::size_t>(Cell::count, text.size()));
    return rest.starts_with(" # ") && sdmCells.hasAllOf(text.substr(0, Cell::count))
           && (puzzleWordIn(rest).empty() || !asTitle(line.original(rest.substr(2))).empty());
}

bool isSudoCueHeader(std::string_view text, std::string_view letters)
{
    const auto isSmallLetter = [](char each) { return each >= 'a' && each <= 'z'; };
    return text.size() > 2 && text[0] == '#' && letters.find(text[1]) != std::string_view::npos
           && !isSmallLetter(text[2]);
}

} // namespace crosshatch::internal
