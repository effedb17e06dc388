#include "ui/model/collection/item_text.h"

#include "core/format/cell_text.h"
#include "ui/io/puzzle_reader.h"

#include <QStringConverter>

#include <algorithm>

namespace crosshatch::internal {
namespace {

QStringConverter::Encoding qtEncoding(Encoding encoding)
{
    if (isUtf16(encoding))
        return encoding == Encoding::Utf16Le ? QStringConverter::Utf16LE
                                             : QStringConverter::Utf16BE;
    return encoding == Encoding::Latin1 ? QStringConverter::Latin1 : QStringConverter::Utf8;
}

/// The encoding is the one that the reader has found.
QString decodedText(std::string_view bytes, Encoding encoding)
{
    return QStringDecoder(qtEncoding(encoding))(QByteArrayView(bytes.data(), std::ssize(bytes)));
}

/// Where the line starts whose line end is the last thing in `bytes`.
std::size_t startOfLastLine(std::string_view bytes, Encoding encoding)
{
    const std::size_t unit = unitBytes(encoding);
    std::size_t start = bytes.size();
    const auto follows = [&](char32_t character) {
        return start >= unit && unitAt(bytes, start - unit, encoding) == character;
    };
    for (char32_t lineEnd : {U'\n', U'\r'})
        start -= follows(lineEnd) ? unit : 0;
    while (start >= unit && !follows(U'\n') && !follows(U'\r'))
        start -= unit;
    return start;
}

} // namespace

QString readableText(const ItemView& item, const TextStyle& style, int limit)
{
    constexpr std::size_t maxBytesPerCharacter = 4;
    QString text = decodedText(item.text().substr(0, maxBytesPerCharacter * limit), style.encoding);
    text.replace("\r\n", "\n").replace(u'\r', u'\n');
    if (text.endsWith(u'\n'))
        text.chop(1);
    return text.left(limit);
}

std::string storedText(QString text, const TextStyle& style)
{
    text.replace(u'\n', QString::fromStdString(encode("\n", {.lineEnd = style.lineEnd})));
    QStringEncoder encoder(qtEncoding(style.encoding));
    const QByteArray bytes = encoder(text);
    // What Latin-1 cannot spell is not to be lost, and the reader takes each line on its own.
    const bool isLost = style.encoding == Encoding::Latin1 && encoder.hasError();
    return isLost ? text.toStdString() : bytes.toStdString();
}

std::vector<Record> recordsIn(std::string_view bytes, Encoding encoding)
{
    return readRecords(decodedText(bytes, encoding).toStdString());
}

bool hasComment(const ItemView& puzzle, const TextStyle& style)
{
    constexpr std::size_t bareLineBytes = Cell::count + 2;
    if (puzzle.text().size() <= bareLineBytes)
        return false;
    const QString text = readableText(puzzle, style);
    const auto isCell = [](QChar character) { return cellCharacters.has(character.toLatin1()); };
    // Rows may have any number of candidates, and rules that look like blanks.
    if (text.contains(u'\n'))
        return std::ranges::any_of(text,
                                   [&](QChar each) { return each.isLetter() && !isCell(each); });
    return std::ranges::count_if(
               text, [&](QChar each) { return each.isLetterOrNumber() || isCell(each); })
           > Cell::count;
}

std::size_t startOfTitle(std::string_view bytes, Encoding encoding)
{
    const std::size_t start = startOfLastLine(bytes, encoding);
    const QString line = decodedText(bytes.substr(start), encoding);
    const std::size_t startAbove = startOfLastLine(bytes.substr(0, start), encoding);
    // A run of comments is a file's header, and is not to be torn apart.
    const bool endsHeader =
        line.startsWith(u'#') && startAbove < start && unitAt(bytes, startAbove, encoding) == U'#';
    const bool hasWords =
        std::ranges::any_of(line, [](QChar each) { return each.isLetterOrNumber(); });
    return hasWords && !endsHeader ? start : bytes.size();
}

std::variant<Block, ParseError> correctedItem(const QString& text, const TextStyle& style)
{
    const std::string utf8 = (text.endsWith(u'\n') ? text : text + u'\n').toStdString();
    const std::vector<Record> records = readRecords(utf8);
    Block block;
    std::size_t taken = 0;
    const auto takeUpTo = [&](std::size_t end) {
        const QString part = QString::fromStdString(utf8.substr(taken, end - taken));
        block.text += storedText(part, style);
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
