#include "ui/model/collection/edited_item.h"

#include "core/format/cell_text.h"
#include "ui/model/collection/item_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace crosshatch::internal {
namespace {

/// A puzzle's cells lie within so many bytes of its start. The rest is a comment.
constexpr std::size_t searchedBytes = 4096;

/// A puzzle's text, in which cells can be changed. Only the reader knows the layouts, so a cell's
/// character is found by changing one and asking the reader whether just that cell has changed.
class ClueText {
public:
    ClueText(std::string_view bytes, const Grid& clues, Encoding encoding)
        : m_bytes(bytes)
        , m_clues(clues)
        , m_encoding(encoding)
    {
    }

    const std::string& bytes() const { return m_bytes; }

    /// Returns the character that stood for the cell, if it had one. Take cells in reading order.
    std::optional<char> replace(Cell cell, char character)
    {
        const int value = m_clues.value(cell);
        m_clues.setValue(cell, valueOfCell(character));
        const std::size_t unit = unitBytes(m_encoding);
        while (m_next + unit <= m_bytes.size()) {
            const std::size_t at = std::exchange(m_next, m_next + unit);
            char& byte = m_bytes[m_encoding == Encoding::Utf16Be ? at + 1 : at];
            if (unitAt(m_bytes, at, m_encoding) >= 0x80 || !cellCharacters.has(byte)
                || valueOfCell(byte) != value)
                continue;
            const char old = std::exchange(byte, character);
            if (readsAsClues())
                return old;
            byte = old;
        }
        return std::nullopt;
    }

private:
    bool readsAsClues() const
    {
        return std::ranges::any_of(recordsIn(m_bytes, m_encoding), [this](const Record& record) {
            return record.position() && record.position()->clues == m_clues;
        });
    }

    std::string m_bytes;
    Grid m_clues;
    Encoding m_encoding;
    std::size_t m_next = 0;
};

std::optional<std::string> withClues(std::string_view bytes, const Grid& before, const Grid& after,
                                     Encoding encoding)
{
    static const QRegularExpression solution("[0-9.]{81}.+([1-9]{81})");
    const QString beside = solution.match(QString::fromLatin1(bytes)).captured(1);
    for (Cell cell : after.filledCells())
        if (!beside.isEmpty() && beside[cell.index()].digitValue() != after.value(cell))
            return std::nullopt;
    ClueText text(bytes.substr(0, searchedBytes), before, encoding);
    // A cleared cell is spelt like the puzzle's first blank, which a trial on a copy reveals.
    std::optional<char> blank = '0';
    if (const CellSet blanks = CellSet::all() - before.filledCells();
        !blanks.empty() && !(before.filledCells() - after.filledCells()).empty())
        blank = ClueText(text).replace(blanks.first(), '1');
    if (!blank)
        return std::nullopt;
    for (Cell cell : CellSet::all())
        if (const int value = after.value(cell);
            value != before.value(cell)
            && !text.replace(cell, value == 0 ? *blank : static_cast<char>('0' + value)))
            return std::nullopt;
    return text.bytes() + std::string(bytes.substr(text.bytes().size()));
}

} // namespace

Block editedItem(const ItemView& puzzle, const Position& edited, const TextStyle& style)
{
    Block block{
        .text = withClues(puzzle.text(), puzzle.clues().unpacked(), edited.clues, style.encoding)
                    .value_or(std::string(puzzle.text())),
        .endsMidLine = puzzle.endsMidLine()};
    block.addPuzzle(edited, block.text.size());
    return block;
}

} // namespace crosshatch::internal
