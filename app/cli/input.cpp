#include "app/cli/input.h"

#include "ui/io/puzzle_reader.h"
#include "ui/text/file_sentences.h"

#include <QFileInfo>
#include <QScopeGuard>

#include <cerrno>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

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

bool inputArrives(int descriptor, int withinMs)
{
    pollfd request{.fd = descriptor, .events = POLLIN};
    return ::poll(&request, 1, withinMs) != 0;
}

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
        readStream(STDIN_FILENO);
        return;
    }
    if (const std::optional<Record> record = puzzleInArgument(argument)) {
        m_name = "<argument>";
        add(*record);
        return;
    }
    m_name = argument;
    const int descriptor = ::open(QFile::encodeName(argument).constData(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        fail(errno);
        return;
    }
    const auto closer = qScopeGuard([descriptor] { ::close(descriptor); });
    readStream(descriptor);
}

/// QFile would wait for a full buffer, and a person or a slow pipe for an answer.
void Input::readStream(int descriptor)
{
    // Small enough that a chunk and its answers stay in the processor's cache.
    constexpr std::size_t chunkBytes = 128 * 1024;
    constexpr int pauseMs = 100;
    if (::isatty(descriptor) == 1)
        m_console.neverShowProgress();

    PuzzleReader reader(*this);
    std::string chunk(chunkBytes, '\0');
    std::uint64_t total = 0;
    while (!reader.hasGivenUp()) {
        m_sink.flush();
        if (!inputArrives(descriptor, pauseMs)) {
            reader.pause();
            m_sink.flush();
            inputArrives(descriptor, -1);
        }
        const ssize_t count = ::read(descriptor, chunk.data(), chunk.size());
        if (count == 0)
            break;
        if (count > 0) {
            reader.feed(std::string_view(chunk).substr(0, count));
            total += count;
        } else if (errno != EINTR && errno != EAGAIN) {
            fail(errno);
            return;
        }
    }
    reader.finish();
    m_bytesBefore += total;
}

void Input::add(const Record& record)
{
    if (const ParseError* error = record.error()) {
        m_sink.flush();
        m_console.report(
            QString("%1:%2: %3")
                .arg(m_name, QString::number(error->line), FileSentences::cause(*error)));
        m_status = std::max(m_status, ExitStatus::BadRecord);
        if (error->concernsWholeInput())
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

void Input::fail(int errorNumber)
{
    m_console.report(m_name + ": " + FileSentences::readFailure(errorNumber, m_name));
    m_status = ExitStatus::Failure;
}

} // namespace crosshatch::internal
