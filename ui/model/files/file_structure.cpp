#include "ui/model/files/file_structure.h"

#include <QRegularExpression>

namespace crosshatch::internal {
namespace {

/// Brackets opened, less brackets closed.
int bracketBalance(std::string_view bytes, Encoding encoding)
{
    int balance = 0;
    for (std::size_t at = 0; at + unitBytes(encoding) <= bytes.size(); at += unitBytes(encoding)) {
        const char32_t unit = unitAt(bytes, at, encoding);
        balance += static_cast<int>(unit == U'(' || unit == U'[' || unit == U'{')
                   - static_cast<int>(unit == U')' || unit == U']' || unit == U'}');
    }
    return balance;
}

} // namespace

bool hasEmbeddedPuzzles(const Collection& collection)
{
    // A list in source code, with a puzzle on each line, reads like a plain list. It shows itself
    // by a bracket that one item opens and a later one closes.
    constexpr std::size_t bareLineBytes = Cell::count + 2;
    bool isBracketOpen = false;
    for (const Collection::StoredBlock& stored : collection.blocks()) {
        const Block& block = *stored.block;
        if (block.hasEmbeddedPuzzles)
            return true;
        for (std::size_t index = 0; index < block.items.size(); ++index) {
            const std::string_view text = ItemView(block, index).text();
            if (block.items[index].kind == ItemKind::Puzzle && text.size() <= bareLineBytes)
                continue;
            const int balance = bracketBalance(text, collection.style().encoding);
            if (isBracketOpen && balance < 0)
                return true;
            isBracketOpen = isBracketOpen || balance > 0;
        }
    }
    return false;
}

bool isField(const QString& puzzleText)
{
    static const QRegularExpression afterAnotherField(R"(^\t*+.*[,;\t"'<|].*[0-9.]{81})");
    static const QRegularExpression besideItsSolution(R"([0-9.]{81}.+[1-9]{81})");
    static const QRegularExpression rowOfCells(R"(^(?:[^\n[]*\n)?(?:[^\n,;\t]*[,;\t]){8})");
    constexpr int searchedCharacters = 500;
    const QString start = puzzleText.left(searchedCharacters);
    return start.contains(afterAnotherField) || start.contains(besideItsSolution)
           || (start.contains(u'\n') && start.contains(rowOfCells));
}

} // namespace crosshatch::internal
