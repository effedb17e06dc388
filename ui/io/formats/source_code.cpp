#include "ui/io/formats/loose_text.h"

namespace crosshatch::internal {
namespace {

struct CodeToken {
    enum class Kind : std::uint8_t { Open, Close, Key, String, Bare, RowEnd };

    Kind kind = Kind::Bare;
    /// For a bracket, the name just before it.
    std::string_view text;
    char bracket = 0;
};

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
/// `unclosed` has the quotes that are known to be never closed.
void takeString(std::string_view& text, std::string& unclosed, std::vector<CodeToken>& tokens)
{
    const char quote = text.front();
    if (text.starts_with(std::string(3, quote))) {
        text.remove_prefix(3);
        return;
    }
    const bool isKnown = unclosed.find(quote) != std::string::npos;
    std::size_t end = isKnown ? text.size() : 1;
    while (end < text.size() && text[end] != quote)
        end += text[end] == '\\' ? 2 : 1;
    if (end < text.size()) {
        tokens.push_back({CodeToken::Kind::String, text.substr(1, end - 1)});
    } else {
        unclosed.append(isKnown ? 0 : 1, quote);
        // An apostrophe goes with the rest of its word.
        end = quote == '\'' ? std::min(text.find_first_of(" \\"), text.size()) : 0;
    }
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

std::vector<CodeToken> tokenise(std::string_view text)
{
    using Kind = CodeToken::Kind;
    std::vector<CodeToken> tokens;
    std::string unclosed;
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
        } else if (quotes.has(first)) {
            takeString(text, unclosed, tokens);
            used = 0;
        } else if (!bareEnds.has(first)) {
            takeBare(text, tokens);
            used = 0;
        }
        text.remove_prefix(used);
    }
    return tokens;
}

bool isValue(const TidyText& line, const CodeToken& token)
{
    if (token.kind != CodeToken::Kind::Bare)
        return token.kind != CodeToken::Kind::Close;
    const Field field = Field::ofText(line, token.text);
    return !field.isWord() || field.number >= 0 || token.text.size() >= shortestDamagedPuzzle
           || (token.text.size() >= shortestDamagedRow && cellCharacters.hasAllOf(token.text)
               && token.text.find("---") != 0);
}

/// Whether the innermost bracket could hold a grid, rather than statements or members.
bool isInList(const TreeReader& tree)
{
    // A list may start with a type's name, and have a constant such as EMPTY here and there.
    constexpr std::size_t valuesPerWord = 4;
    const TreeNode& node = tree.path().back();
    return tree.depth() > 0 && !node.hasKeys
           && (node.hasRows || node.wordCount <= 1 + node.valueCount / valuesPerWord);
}

bool looksLikeCode(const TidyText& line, std::span<const CodeToken> tokens, const TreeReader& tree)
{
    using Kind = CodeToken::Kind;
    const bool isMarkup =
        line.trimmed().starts_with('<') && line.text().find("</") != std::string_view::npos;
    const bool isWithin = tree.depth() > 0;
    bool isCode = isMarkup;
    std::size_t depth = tree.depth();
    std::size_t values = 0;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const CodeToken& token = tokens[index];
        const CodeToken* next = index + 1 < tokens.size() ? &tokens[index + 1] : nullptr;
        if (token.kind == Kind::Open) {
            ++depth;
            // A bracket that ends a line starts a list, unless it ends a smiley.
            isCode |= next ? isValue(line, *next) || isWithin
                           : token.bracket != '(' || !line.trimmed().ends_with(":(");
        } else if (token.kind == Kind::Close) {
            isCode |= isWithin;
            depth -= std::min<std::size_t>(depth, 1);
        } else if (token.kind == Kind::Key) {
            isCode |= isWithin || (next && next->kind == Kind::String);
        } else if (depth == 0 && !isMarkup && token.text.size() >= shortestDamagedPuzzle
                   && (index == 0 || tokens[index - 1].kind != Kind::Key)) {
            return false; // A puzzle in a list or a table, with brackets in its notes.
        }
        values += !isCode && isWithin && isValue(line, token) ? 1 : 0;
    }
    // Without brackets, a line goes on with a list if more than two thirds of it are values.
    return isCode || (isInList(tree) && 3 * values > 2 * tokens.size());
}

} // namespace

bool readCode(const TextLine& line, TreeReader& tree)
{
    using Kind = CodeToken::Kind;
    static constexpr Characters signsOfCode("[{(:=<");
    // Brackets that are full of words are those that prose has left open.
    const auto hasWords = [](const TreeNode& node) { return node.wordCount > 0; };
    if (tree.depth() >= maxNesting / 2
        && 2 * std::ranges::count_if(tree.path(), hasWords) >= std::ssize(tree.path()) - 1)
        tree.finish();
    if (tree.depth() == 0 && !signsOfCode.hasAnyOf(line.text()))
        return false;
    const std::vector<CodeToken> tokens = tokenise(line.text());
    if (!looksLikeCode(line, tokens, tree))
        return false;

    const bool wasInList = isInList(tree);
    const std::uint64_t findsBefore = tree.finds();
    for (const CodeToken& token : tokens) {
        if (token.kind == Kind::Open && !tree.open(token.bracket, line.extent.line, token.text))
            break;
        if (token.kind == Kind::Close)
            tree.close();
        else if (token.kind == Kind::Key)
            tree.setKey(token.text);
        else if (token.kind == Kind::RowEnd)
            tree.breakRow();
        else if (token.kind != Kind::Open)
            tree.addText(line, token.text, line.extent.line);
    }
    tree.breakRow();
    return wasInList || tree.finds() != findsBefore
           || (isInList(tree) && tree.path().back().valueCount > 0);
}

} // namespace crosshatch::internal
