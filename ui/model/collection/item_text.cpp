#include "ui/model/collection/item_text.h"

#include "core/format/cell_text.h"
#include "ui/io/puzzle_reader.h"

#include <QStringConverter>

#include <algorithm>
#include <numeric>

namespace crosshatch::internal {
namespace {

/// The place of each cell's character in a text, or none at all.
using CellOffsets = std::vector<std::size_t>;

bool marksBlank(char character)
{
    return cellCharacters.has(character) && valueOfCell(character) == 0;
}

bool spellsClues(std::string_view text, const CellOffsets& offsets, const Grid& clues, int first)
{
    return std::ranges::all_of(offsets, [&, index = first](std::size_t offset) mutable {
        const int value = clues.value(Cell(index++));
        return value == 0 ? marksBlank(text[offset]) : text[offset] == '0' + value;
    });
}

CellOffsets cellsInOneRun(std::string_view text, const Grid& clues)
{
    CellOffsets offsets(Cell::count);
    for (std::size_t start = 0; start + Cell::count <= text.size(); ++start) {
        std::iota(offsets.begin(), offsets.end(), start);
        if (spellsClues(text, offsets, clues, 0))
            return offsets;
    }
    return {};
}

/// Takes each line whose cell characters are the next row, or the whole grid.
CellOffsets cellsByLine(std::string_view text, const Grid& clues)
{
    CellOffsets offsets;
    CellOffsets line;
    for (std::size_t at = 0; at <= text.size() && offsets.size() < Cell::count; ++at) {
        if (at < text.size() && text[at] != '\n' && text[at] != '\r') {
            if (cellCharacters.has(text[at]))
                line.push_back(at);
            continue;
        }
        const bool fits = line.size() == 9 || (offsets.empty() && line.size() == Cell::count);
        if (fits && spellsClues(text, line, clues, static_cast<int>(offsets.size())))
            offsets.insert(offsets.end(), line.begin(), line.end());
        line.clear();
    }
    return offsets.size() == Cell::count ? offsets : CellOffsets();
}

CellOffsets findCells(std::string_view text, const Grid& clues)
{
    const CellOffsets run = cellsInOneRun(text, clues);
    return run.empty() ? cellsByLine(text, clues) : run;
}

/// A character for each code unit, which is right for those of ASCII.
std::string narrowed(std::string_view bytes, Encoding encoding)
{
    if (!isUtf16(encoding))
        return std::string(bytes);
    std::string narrow;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const auto unit = unitAt(bytes, at, encoding);
        narrow += unit < 0x80 ? static_cast<char>(unit) : '?';
    }
    return narrow;
}

/// The first run of 81 digits that is not the puzzle itself.
std::optional<std::string_view> solutionBeside(std::string_view text, const CellOffsets& puzzle)
{
    constexpr std::string_view digits = "123456789";
    for (std::size_t start = text.find_first_of(digits); start != std::string_view::npos;) {
        const std::size_t end = std::min(text.find_first_not_of(digits, start), text.size());
        if (end - start == Cell::count && (puzzle.empty() || start != puzzle.front()))
            return text.substr(start, Cell::count);
        start = text.find_first_of(digits, end);
    }
    return std::nullopt;
}

bool keepsToClues(std::string_view solution, const Grid& clues)
{
    for (Cell cell : clues.filledCells())
        if (solution[cell.index()] != '0' + clues.value(cell))
            return false;
    return true;
}

void rewriteClues(std::string& bytes, const Grid& before, const Grid& after, Encoding encoding)
{
    const std::string text = narrowed(bytes, encoding);
    const CellOffsets offsets = findCells(text, before);
    const auto solution = solutionBeside(text, offsets);
    if (offsets.empty() || (solution && !keepsToClues(*solution, after)))
        return;
    const CellSet blanks = CellSet::all() - before.filledCells();
    const char blank = blanks.empty() ? '0' : text[offsets[blanks.first().index()]];
    const std::size_t lowByte = encoding == Encoding::Utf16Be ? 1 : 0;
    for (Cell cell : CellSet::all())
        if (const int value = after.value(cell); value != before.value(cell))
            bytes[offsets[cell.index()] * unitBytes(encoding) + lowByte] =
                value == 0 ? blank : static_cast<char>('0' + value);
}

/// Where the line starts whose line end is the last thing in `text`.
std::size_t startOfLastLine(std::string_view text)
{
    for (char lineEnd : {'\n', '\r'})
        if (text.ends_with(lineEnd))
            text.remove_suffix(1);
    const std::size_t earlierEnd = text.find_last_of("\r\n");
    return earlierEnd == std::string_view::npos ? 0 : earlierEnd + 1;
}

QString decodeItem(QByteArrayView bytes, Encoding encoding)
{
    if (isUtf16(encoding))
        return QStringDecoder(encoding == Encoding::Utf16Le ? QStringConverter::Utf16LE
                                                            : QStringConverter::Utf16BE)(bytes);
    QStringDecoder utf8(QStringConverter::Utf8);
    const QString text = utf8(bytes);
    return utf8.hasError() ? QString::fromLatin1(bytes) : text;
}

QByteArray encodeItem(QString text, const TextStyle& style)
{
    text.replace(u'\n', QString::fromStdString(encode("\n", {.lineEnd = style.lineEnd})));
    if (isUtf16(style.encoding))
        return QStringEncoder(style.encoding == Encoding::Utf16Le
                                  ? QStringConverter::Utf16LE
                                  : QStringConverter::Utf16BE)(text);
    const QByteArray latin1 = text.toLatin1();
    const bool staysLatin1 =
        style.encoding == Encoding::Latin1 && QString::fromLatin1(latin1) == text;
    return staysLatin1 ? latin1 : text.toUtf8();
}

} // namespace

Block editedItem(const ItemView& puzzle, const Position& edited, const TextStyle& style)
{
    Block block{.text = std::string(puzzle.text()), .endsMidLine = puzzle.endsMidLine()};
    rewriteClues(block.text, puzzle.clues().unpacked(), edited.clues, style.encoding);
    block.addPuzzle(edited, block.text.size());
    return block;
}

bool fillsOneOfColumns(const ItemView& puzzle, const TextStyle& style)
{
    const std::string text = narrowed(puzzle.text(), style.encoding);
    const CellOffsets cells = cellsInOneRun(text, puzzle.clues().unpacked());
    return !cells.empty()
           && (text.find_first_of(",;\t", text.find_first_not_of('\t')) < cells.front()
               || solutionBeside(text, cells));
}

bool hasComment(const ItemView& puzzle, const TextStyle& style)
{
    constexpr std::size_t bareLineBytes = Cell::count + 2;
    if (puzzle.text().size() <= bareLineBytes)
        return false;
    const QString text = readableText(puzzle, style, maxLineBytes);
    const auto isBlank = [](QChar character) { return marksBlank(character.toLatin1()); };
    // Rows may have any number of candidates, and rules that look like blanks.
    if (text.contains(u'\n'))
        return std::ranges::any_of(text,
                                   [&](QChar each) { return each.isLetter() && !isBlank(each); });
    return std::ranges::count_if(
               text, [&](QChar each) { return each.isLetterOrNumber() || isBlank(each); })
           > Cell::count;
}

std::size_t startOfTitle(std::string_view text, Encoding encoding)
{
    const std::string narrow = narrowed(text, encoding);
    const std::size_t start = startOfLastLine(narrow);
    const std::string_view above = std::string_view(narrow).substr(0, start);
    // A run of comments is a file's header, and is not to be torn apart.
    const bool endsHeader =
        narrow[start] == '#' && above.substr(startOfLastLine(above)).starts_with('#');
    const std::string_view line = text.substr(start * unitBytes(encoding));
    const bool hasWords = std::ranges::any_of(decodeItem({line.data(), std::ssize(line)}, encoding),
                                              [](QChar each) { return each.isLetterOrNumber(); });
    return hasWords && !endsHeader ? text.size() - line.size() : text.size();
}

QString readableText(const ItemView& item, const TextStyle& style, int limit)
{
    constexpr std::size_t maxBytesPerCharacter = 4;
    const std::string_view bytes = item.text().substr(0, maxBytesPerCharacter * limit);
    QString text = decodeItem({bytes.data(), std::ssize(bytes)}, style.encoding);
    text.replace("\r\n", "\n").replace(u'\r', u'\n');
    if (text.endsWith(u'\n'))
        text.chop(1);
    return text.left(limit);
}

std::variant<Block, ParseError> correctedItem(const QString& text, const TextStyle& style)
{
    const std::string utf8 = (text.endsWith(u'\n') ? text : text + u'\n').toStdString();
    const std::vector<Record> records = readRecords(utf8);
    Block block;
    std::size_t taken = 0;
    const auto takeUpTo = [&](std::size_t end) {
        const QString part = QString::fromStdString(utf8.substr(taken, end - taken));
        block.text += encodeItem(part, style).toStdString();
        taken = end;
        return block.text.size();
    };
    for (const Record& record : records) {
        if (record.error())
            return *record.error();
        if (record.span.begin > taken)
            block.addText(takeUpTo(record.span.begin));
        block.addPuzzle(*record.position(), takeUpTo(record.span.end));
    }
    if (taken < utf8.size())
        block.addText(takeUpTo(utf8.size()));
    return block;
}

} // namespace crosshatch::internal
