#include "ui/text/file_sentences.h"

#include <algorithm>
#include <cerrno>
#include <limits>
#include <system_error>

namespace crosshatch::internal {

QString FileSentences::cause(const ParseError& error)
{
    using Kind = ParseError::Kind;
    const int count =
        static_cast<int>(std::min<std::int64_t>(error.detail, std::numeric_limits<int>::max()));
    switch (error.kind) {
    case Kind::WrongCellCount:
        return tr("The puzzle has %n cell(s), but needs 81.", nullptr, count);
    case Kind::StrayCharacter:
        return strayCharacter(error);
    case Kind::SixteenBySixteen:
        return tr("The puzzle has 256 cells: 16x16 is not supported, only 9x9.");
    case Kind::RoundedToNumber:
        return tr("A spreadsheet has rounded the puzzle to a number, and its digits are lost. "
                  "Format the column as text and enter it again.");
    case Kind::WrongRowLength:
        return tr("The row has %n cell(s), but needs 9.", nullptr, count);
    case Kind::WrongRowCount:
        return tr("The grid has %n row(s), but needs 9.", nullptr, count);
    case Kind::DamagedProgress:
        return tr("The saved game is damaged, or comes from a version that is not supported.");
    case Kind::LineTooLong:
        return tr("The line is too long: the limit is 1 MiB.");
    case Kind::EndlessLine:
        return tr("The line is far too long: the limit is 1 MiB. Nothing after it was read.");
    case Kind::DamagedXml:
        return tr("The XML is damaged or cut off here. Nothing after it was read.");
    case Kind::NotText:
        return tr("This is not a text file in UTF-8, Latin-1, or UTF-16 with a byte order mark.");
    case Kind::NoPuzzle:
        break;
    }
    return tr("No puzzle found.");
}

QString FileSentences::strayCharacter(const ParseError& error)
{
    const auto character = static_cast<char32_t>(error.detail);
    // Control characters would act on a terminal, and others would not be seen.
    const QString shown =
        QChar::isPrint(character) && !QChar::isSpace(character) && !QChar::isMark(character)
            ? u'\'' + QString::fromUcs4(&character, 1) + u'\''
            : "U+" + QString::number(error.detail, 16).toUpper().rightJustified(4, u'0');
    if (error.column == 0)
        return tr("Unexpected character %1: a cell is a digit or a dot.").arg(shown);
    //: %2 counts the characters of a line of text, not the columns of the grid.
    return tr("Unexpected character %1 at position %2: a cell is a digit or a dot.")
        .arg(shown, QString::number(error.column));
}

QString FileSentences::readFailure(int errorNumber)
{
    if (errorNumber == ENOENT || errorNumber == ENOTDIR)
        return tr("There is no such file.");
    if (errorNumber == EACCES || errorNumber == EPERM)
        return tr("You have no permission to read the file.");
    return systemFailure(errorNumber);
}

QString FileSentences::writeFailure(int errorNumber)
{
    switch (errorNumber) {
    case ENOSPC:
        return tr("The disk is full: no space is left.");
    case EDQUOT:
        return tr("Your disk quota is used up.");
    case EFBIG:
        return tr("The file would be too large for the disk or for the limit on file size.");
    case ENOENT:
    case ENOTDIR:
        return tr("The folder does not exist.");
    case EACCES:
    case EPERM:
        return tr("The file or its folder is read-only: you have no permission to write there.");
    case EROFS:
        return tr("The disk is read-only.");
    default:
        return systemFailure(errorNumber);
    }
}

QString FileSentences::systemFailure(int errorNumber)
{
    if (errorNumber == EISDIR)
        return tr("That is a folder, not a file.");
    //: %1 is the operating system's own message.
    return tr("The system reports: %1.")
        .arg(QString::fromLocal8Bit(std::generic_category().message(errorNumber).c_str()));
}

} // namespace crosshatch::internal
