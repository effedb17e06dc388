#include "app/cli/input.h"

#include "app/cli/picture_input.h"
#include "ui/io/puzzle_reader.h"
#include "ui/io/system.h"
#include "ui/picture/picture_kind.h"
#include "ui/picture/picture_reader.h"
#include "ui/text/file_sentences.h"

#include <QFileInfo>
#include <QScopeGuard>

#include <cerrno>

namespace crosshatch::internal {
namespace {

/// 0 unless every input is a plain file.
std::uint64_t totalInputSize(const QStringList& arguments)
{
    std::uint64_t total = 0;
    for (const QString& argument : arguments) {
        const QFileInfo file(argument);
        if (argument == "-" || !file.isFile())
            return 0;
        total += file.size();
    }
    return total;
}

/// A damaged puzzle counts too: its fault is more to the point than "no such file".
std::optional<Record> puzzleInArgument(const QString& argument)
{
    const bool isLink = argument.startsWith("https://") || argument.startsWith("http://");
    if ((argument.contains('/') && !isLink) || QFileInfo::exists(argument))
        return std::nullopt;
    const std::vector<Record> records = readRecords(argument.toStdString());
    const Record& record = records.front();
    const bool isPuzzle =
        isLink || record.layout == Layout::BareLine || record.layout == Layout::PackedLine;
    if (records.size() > 1 || !isPuzzle || record.span.empty())
        return std::nullopt;
    return record;
}

/// Small enough that a chunk and its answers stay in the processor's cache.
constexpr std::size_t chunkBytes = 128 * 1024;

} // namespace

ExitStatus Input::read(const QStringList& arguments)
{
    m_console.setTotal(totalInputSize(arguments));
    for (const QString& argument : arguments.isEmpty() ? QStringList("-") : arguments) {
        readArgument(argument);
        m_sink.flush();
    }
    return m_status;
}

void Input::readArgument(const QString& argument)
{
    if (argument == "-") {
        m_name = "<stdin>";
        readStream(StandardInput);
        return;
    }
    if (const std::optional<Record> record = puzzleInArgument(argument)) {
        m_name = "<argument>";
        add(*record);
        return;
    }
    m_name = argument;
    const int descriptor = openForReading(argument);
    if (descriptor < 0) {
        fail(errno);
        return;
    }
    const auto closer = qScopeGuard([descriptor] { closeDescriptor(descriptor); });
    readStream(descriptor);
}

void Input::readStream(int descriptor)
{
    if (isTerminal(descriptor))
        m_console.neverShowProgress();
    m_sink.flush();
    std::string head;
    std::string chunk(chunkBytes, '\0');
    std::ptrdiff_t count = 1;
    while (mayBecomePicture(head) && (count = readSome(descriptor, chunk)) > 0)
        head.append(chunk, 0, count);
    if (count < 0)
        fail(errno);
    else if (isPicture(head))
        readPictureFile(descriptor, head);
    else
        readText(count == 0 ? std::nullopt : std::optional(descriptor), head);
}

void Input::readText(std::optional<int> descriptor, std::string_view head)
{
    constexpr int pauseMs = 100;
    PuzzleReader reader(*this);
    reader.feed(head);
    std::string chunk(chunkBytes, '\0');
    std::uint64_t total = head.size();
    while (descriptor && !reader.hasGivenUp()) {
        m_sink.flush();
        if (!inputArrives(*descriptor, pauseMs)) {
            reader.pause();
            m_sink.flush();
        }
        const std::ptrdiff_t count = readSome(*descriptor, chunk);
        if (count == 0)
            break;
        if (count < 0) {
            fail(errno);
            return;
        }
        reader.feed(std::string_view(chunk).substr(0, count));
        total += count;
    }
    reader.finish();
    m_bytesBefore += total;
}

void Input::readPictureFile(int descriptor, std::string_view head)
{
    QByteArray bytes(head.data(), std::ssize(head));
    std::string chunk(chunkBytes, '\0');
    std::ptrdiff_t count = 0;
    while (bytes.size() <= maxPictureBytes && (count = readSome(descriptor, chunk)) > 0)
        bytes.append(chunk.data(), count);
    if (count < 0) {
        fail(errno);
        return;
    }
    const ByteSpan span{m_bytesBefore, m_bytesBefore + bytes.size()};
    m_bytesBefore = span.end;
    if (!PictureInput::read(m_name, bytes, span, m_sink, m_console))
        m_status = std::max(m_status, ExitStatus::BadRecord);
}

void Input::add(const Record& record)
{
    if (const ParseError* error = record.error()) {
        reportBadRecord(error->line, FileSentences::cause(*error));
        if (error->concernsWholeInput())
            return;
    } else if (const QString cause = m_sink.refusal(*record.position()); !cause.isEmpty()) {
        reportBadRecord(record.line, cause);
        return;
    }
    Record counted = record;
    counted.span = {m_bytesBefore + record.span.begin, m_bytesBefore + record.span.end};
    m_sink.add(counted);
}

void Input::addRun(const SdmRun& run)
{
    SdmRun counted = run;
    counted.offset += m_bytesBefore;
    m_sink.addRun(counted);
}

void Input::reportBadRecord(LineNumber line, const QString& cause)
{
    m_sink.flush();
    m_console.report(QString("%1:%2: %3").arg(m_name, QString::number(line), cause));
    m_status = std::max(m_status, ExitStatus::BadRecord);
}

void Input::fail(int errorNumber)
{
    m_console.report(m_name + ": " + FileSentences::readFailure(errorNumber, m_name));
    m_status = ExitStatus::Failure;
}

} // namespace crosshatch::internal
