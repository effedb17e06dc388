#include "ui/model/collection/piece_text.h"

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
    return std::string_view("0._*xX-").find(character) != std::string_view::npos;
}

bool marksCell(char character)
{
    return (character >= '1' && character <= '9') || marksBlank(character);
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
            if (marksCell(text[at]))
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

CellOffsets findCellBytes(std::string_view bytes, const Grid& clues, Encoding encoding)
{
    if (!isUtf16(encoding))
        return findCells(bytes, clues);
    const std::size_t low = encoding == Encoding::Utf16Le ? 0 : 1;
    std::string narrow;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2)
        narrow += bytes[at + 1 - low] == 0 ? bytes[at + low] : '?';
    CellOffsets offsets = findCells(narrow, clues);
    for (std::size_t& offset : offsets)
        offset = offset * 2 + low;
    return offsets;
}

void rewriteClues(std::string& text, const Grid& before, const Grid& after, Encoding encoding)
{
    const CellOffsets offsets = findCellBytes(text, before, encoding);
    if (offsets.empty())
        return;
    const CellSet blanks = CellSet::all() - before.filledCells();
    const char blank = blanks.empty() ? '0' : text[offsets[blanks.first().index()]];
    for (Cell cell : CellSet::all())
        if (const int value = after.value(cell); value != before.value(cell))
            text[offsets[cell.index()]] = value == 0 ? blank : static_cast<char>('0' + value);
}

QString decodePiece(QByteArrayView bytes, Encoding encoding)
{
    if (isUtf16(encoding))
        return QStringDecoder(encoding == Encoding::Utf16Le ? QStringConverter::Utf16LE
                                                            : QStringConverter::Utf16BE)(bytes);
    QStringDecoder utf8(QStringConverter::Utf8);
    const QString text = utf8(bytes);
    return utf8.hasError() ? QString::fromLatin1(bytes) : text;
}

QByteArray encodePiece(QString text, const TextStyle& style)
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

Block editedPiece(const PieceView& puzzle, const Position& edited, const TextStyle& style)
{
    Block block{.text = std::string(puzzle.text()), .endsMidLine = puzzle.endsMidLine()};
    rewriteClues(block.text, puzzle.clues().unpacked(), edited.clues, style.encoding);
    block.addPuzzle(edited, block.text.size());
    return block;
}

QString readableText(const PieceView& piece, const TextStyle& style, int limit)
{
    constexpr std::size_t maxBytesPerCharacter = 4;
    const std::string_view bytes = piece.text().substr(0, maxBytesPerCharacter * limit);
    QString text = decodePiece({bytes.data(), std::ssize(bytes)}, style.encoding);
    text.replace("\r\n", "\n").replace(u'\r', u'\n');
    if (text.endsWith(u'\n'))
        text.chop(1);
    return text.left(limit);
}

std::variant<Block, ParseError> correctedPiece(const QString& text, const TextStyle& style)
{
    const std::string utf8 = (text.endsWith(u'\n') ? text : text + u'\n').toStdString();
    const std::vector<Record> records = readRecords(utf8);
    Block block;
    std::size_t taken = 0;
    const auto takeUpTo = [&](std::size_t end) {
        const QString part = QString::fromStdString(utf8.substr(taken, end - taken));
        block.text += encodePiece(part, style).toStdString();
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
