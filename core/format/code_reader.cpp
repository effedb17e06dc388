#include "core/format/code_reader.h"

#include "core/format/cell_text.h"

namespace crosshatch::internal {
namespace {

using CodeToken = CodeReader::Token;

constexpr Characters openers("[{(");
constexpr Characters closers("]})");
constexpr Characters quotes("\"'`");
constexpr Characters bareEnds(" \t,|+<>/&\\;:=[]{}()\"`");

/// The length of the comment that `text` starts with, or 0.
std::size_t commentLength(std::string_view text)
{
    if (text.starts_with("/*"))
        return std::min(text.find("*/", 2), text.size() - 2) + 2;
    // In Lisp a hash starts a vector or an array, as in `#(` and `#2A(`.
    if (text.starts_with("#(") || isOneOf(text.substr(0, 4), {"#2a("}))
        return text.find('(');
    const bool endsLine = text.starts_with("//") || text.starts_with("-- ") || text == "..."
                          || text.front() == '%' || text.front() == '#';
    return endsLine ? text.size() : 0;
}

/// Takes a string off `text`. A quote that is not closed on its line, or one of three, is skipped.
void takeString(std::string_view& text, std::vector<CodeToken>& tokens)
{
    const char quote = text.front();
    if (text.starts_with(std::string(3, quote))) {
        text.remove_prefix(3);
        return;
    }
    std::size_t end = 1;
    while (end < text.size() && text[end] != quote)
        end += text[end] == '\\' ? 2 : 1;
    if (end < text.size())
        tokens.push_back({CodeToken::Kind::String, text.substr(1, end - 1)});
    else
        end = std::min(text.find_first_of(" \\"), text.size()) * (quote == '\'' ? 1 : 0);
    text.remove_prefix(std::min(end + 1, text.size()));
}

void takeBare(std::string_view& text, std::vector<CodeToken>& tokens)
{
    std::size_t end = 1;
    // One letter before a quote is a prefix, as in b'...'. After more, it is an apostrophe.
    while (end < text.size() && !bareEnds.has(text[end]) && !(end == 1 && text[end] == '\''))
        ++end;
    const std::string_view word = text.substr(0, end);
    text.remove_prefix(end);
    if (!text.empty() && openers.has(text.front()) && isLetter(word.front())) {
        tokens.push_back({CodeToken::Kind::Open, word, text.front()});
        text.remove_prefix(1);
    } else if (text.empty() || !quotes.has(text.front()) || end > 1 || !isLetter(word.front())) {
        tokens.push_back({CodeToken::Kind::Bare, word});
    }
}

void tokenise(std::string_view text, std::vector<CodeToken>& tokens)
{
    using Kind = CodeToken::Kind;
    tokens.clear();
    while (!text.empty()) {
        const char first = text.front();
        std::size_t used = 1;
        if (text.starts_with("://")) {
            used = 3;
        } else if (text.starts_with("{|")) { // A wiki's table, and no list.
            used = 2;
        } else if (const std::size_t comment = commentLength(text)) {
            used = comment;
        } else if (openers.has(first) || closers.has(first)) {
            tokens.push_back({openers.has(first) ? Kind::Open : Kind::Close, {}, first});
        } else if (first == ';') {
            tokens.push_back({Kind::RowEnd});
        } else if (first == ':' || first == '=' || text.starts_with("<-")) {
            used = first == '<' ? 2 : 1;
            if (!tokens.empty() && tokens.back().kind != Kind::Open && !tokens.back().text.empty()
                && tokens.back().text.size() < shortestDamagedPuzzle)
                tokens.back().kind = Kind::Key;
        } else if (quotes.has(first) || !bareEnds.has(first)) {
            (quotes.has(first) ? takeString : takeBare)(text, tokens);
            used = 0;
        }
        text.remove_prefix(used);
    }
}

bool isValue(const TidyLine& line, const CodeToken& token)
{
    if (token.kind != CodeToken::Kind::Bare)
        return token.kind != CodeToken::Kind::Close;
    const Field field = Field::ofText(line, token.text);
    return !field.isWord() || field.number >= 0 || token.text.size() >= shortestDamagedPuzzle
           || (token.text.size() >= shortestDamagedRow && cellCharacters.hasAllOf(token.text)
               && token.text.find("---") != 0);
}

} // namespace

bool CodeReader::looksLikeCode(const TidyLine& line) const
{
    using Kind = Token::Kind;
    const bool isMarkup =
        line.trimmed().starts_with('<') && line.text().find("</") != std::string_view::npos;
    bool isCode = isMarkup;
    std::size_t depth = m_values.depth();
    std::size_t values = 0;
    for (std::size_t index = 0; index < m_tokens.size(); ++index) {
        const Token& token = m_tokens[index];
        const Token* next = index + 1 < m_tokens.size() ? &m_tokens[index + 1] : nullptr;
        if (token.kind == Kind::Open) {
            ++depth;
            // A bracket that ends a line starts a list, unless it ends a smiley.
            isCode = isCode
                     || (next ? isValue(line, *next) || m_values.depth() > 0
                              : token.bracket != '(' || !line.trimmed().ends_with(":("));
        } else if (token.kind == Kind::Close) {
            isCode = isCode || m_values.depth() > 0;
            depth -= std::min<std::size_t>(depth, 1);
        } else if (token.kind == Kind::Key) {
            isCode = isCode || (next && next->kind == Kind::String) || m_values.depth() > 0;
        } else if (depth == 0 && !isMarkup && token.text.size() >= shortestDamagedPuzzle
                   && (index == 0 || m_tokens[index - 1].kind != Kind::Key)) {
            return false; // A puzzle in a list or a table, with brackets in its notes.
        }
        values += m_values.depth() > 0 && isValue(line, token) ? 1 : 0;
    }
    // Without brackets, a line goes on with a list if more than two thirds of it are values.
    return isCode || (m_values.isInList() && 3 * values > 2 * m_tokens.size());
}

CodeReader::Result CodeReader::read(const TidyLine& line)
{
    static constexpr Characters signsOfCode("[{(:=<");
    if (m_values.depth() >= maxNesting / 2 && m_values.isInProse())
        m_values.closeAll();
    if (m_values.depth() == 0 && !signsOfCode.hasAnyOf(line.text()))
        return Result::Declined;
    tokenise(line.text(), m_tokens);
    if (!looksLikeCode(line))
        return Result::Declined;

    const bool wasInList = m_values.isInList();
    const std::uint64_t findsBefore = m_values.finds();
    for (const Token& token : m_tokens) {
        if (token.kind == Token::Kind::Open && m_values.depth() == maxNesting)
            return Result::TooDeep;
        take(line, token);
    }
    m_values.breakRow();
    return wasInList || m_values.finds() != findsBefore || m_values.holdsCells() ? Result::Taken
                                                                                 : Result::Declined;
}

void CodeReader::take(const TidyLine& line, const Token& token)
{
    switch (token.kind) {
    case Token::Kind::Open:
        return m_values.open(token.bracket, line.raw().number, token.text);
    case Token::Kind::Close:
        return m_values.close();
    case Token::Kind::Key:
        return m_values.setKey(token.text);
    case Token::Kind::RowEnd:
        return m_values.breakRow();
    case Token::Kind::Bare:
        if (const bool isTrue = isOneOf(token.text, {"true"}) || token.text == "T";
            isTrue || isOneOf(token.text, {"false"}))
            return m_values.addBoolean(isTrue);
        [[fallthrough]];
    case Token::Kind::String:
        return m_values.addString(line, token.text);
    }
}

} // namespace crosshatch::internal
