#include "app/cli/input.h"

#include "core/path/puzzle_outcome.h"
#include "ui/io/formats/input_file.h"
#include "ui/io/system.h"
#include "ui/model/game/pencil_marks.h"
#include "ui/picture/picture_reader.h"
#include "ui/text/file_sentences.h"
#include "ui/text/phrases.h"

#include <QFileInfo>
#include <QScopeGuard>

#include <cerrno>

namespace crosshatch::internal {
namespace {

/// The context of the sentences about a picture's cells.
class PictureInput {
    Q_DECLARE_TR_FUNCTIONS(PictureInput)
};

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

/// A file, a pipe or a terminal. Before it waits, the answers so far are passed on.
class DescriptorSource final : public ByteSource {
public:
    DescriptorSource(int descriptor, std::uint64_t size, InputSink& sink)
        : m_descriptor(descriptor)
        , m_size(size)
        , m_sink(sink)
    {
    }

    bool arrivesWithin(Pause pause) override
    {
        constexpr int longPauseMs = 100;
        m_sink.flush();
        return inputArrives(m_descriptor, pause == Pause::Long ? longPauseMs : 0);
    }

    /// The value of errno if reading has failed, and else 0.
    int failure = 0;

private:
    std::size_t fetch(std::span<char> buffer) override
    {
        m_sink.flush();
        const std::ptrdiff_t count = readSome(m_descriptor, buffer);
        if (count < 0) {
            failure = errno;
            stop();
        }
        return std::max<std::ptrdiff_t>(count, 0);
    }
    std::uint64_t knownSize() const override { return m_size; }

    int m_descriptor;
    std::uint64_t m_size;
    InputSink& m_sink;
};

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
        readStream(StandardInput, 0);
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
    readStream(descriptor, totalInputSize({argument}));
}

void Input::readStream(int descriptor, std::uint64_t size)
{
    if (isTerminal(descriptor))
        m_console.neverShowProgress();
    DescriptorSource source(descriptor, size, m_sink);
    InputFile(source, *this).read();
    if (source.failure != 0)
        fail(source.failure);
    m_bytesBefore += source.offset() + source.bytes().size();
}

/// Passes on the puzzles of a picture or a PDF, and names the cells to check.
bool Input::addPicture(std::string_view bytes, const std::u32string& part)
{
    const QString name = part.empty() ? m_name : m_name + ": " + FileSentences::printable(part);
    const ByteSpan span{m_bytesBefore, m_bytesBefore + (part.empty() ? bytes.size() : 0)};
    const PictureReading reading = readPicture(
        QByteArray::fromRawData(bytes.data(), std::ssize(bytes)), {}, [&](int done, int pages) {
            m_console.advance(0, span.begin + span.size() * done / pages);
        });
    // In an archive, a picture without a grid is not worth a word.
    if (reading.grids.empty() && (part.empty() || reading.searched.isNull()))
        m_console.report(name + ": " + reading.failure);

    int number = 0;
    for (const GridReading& grid : reading.grids) {
        ++number;
        QStringList remarks;
        if (!grid.doubtful.empty())
            //: %1 is a list of cells, such as "r1c2 and r4c5".
            remarks << PictureInput::tr("Doubtful: %1.").arg(Phrase::cells(grid.doubtful));
        if (!grid.corrected.empty())
            //: %1 is a list of cells, such as "r1c2 and r4c5".
            remarks << PictureInput::tr("Corrected by the rules of Sudoku: %1.")
                           .arg(Phrase::cells(grid.corrected));
        Position position = grid.position;
        // A missed clue must not pass for a Sukaku.
        if (candidatesCount(position))
            position.notes = {};
        if (const CellSet lacking =
                m_sink.wantsAllMarks() ? CellSet() : dropUnsafeMarks(position, grid.cornerMarked);
            !lacking.empty())
            //: %1 is a list of cells, such as "r1c2 and r4c5".
            remarks << PictureInput::tr(
                           "Pencil marks that lack the true digit are passed over: %1.")
                           .arg(Phrase::cells(lacking));
        if (!remarks.isEmpty()) {
            const QString place =
                grid.page == 0
                    ? PictureInput::tr("puzzle %1").arg(number)
                    : PictureInput::tr("puzzle %1, on page %2").arg(number).arg(grid.page);
            m_sink.flush();
            m_console.report(name + ": " + place + ": " + remarks.join(' '));
        }
        m_sink.add({.content = position,
                    .layout = Layout::Embedded,
                    .line = number,
                    .span = {span.end, span.end},
                    .doubtful = grid.doubtful});
    }
    if (reading.grids.empty() && part.empty())
        m_status = std::max(m_status, ExitStatus::BadRecord);
    return !reading.grids.empty() || part.empty();
}

void Input::addNote(const ParseError& note)
{
    m_sink.flush();
    m_console.report(m_name + ": " + FileSentences::cause(note));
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
    if (auto* position = std::get_if<Position>(&counted.content); position && m_reasonsFromMarks)
        keepCandidateLists(*position, record.line);
    m_sink.add(counted);
}

void Input::keepCandidateLists(Position& position, LineNumber line)
{
    dropReminders(position);
    if (const CellSet lacking = cellsLackingTrueMark(position); !lacking.empty())
        //: %1 is a list of cells, such as "r1c2 and r4c5".
        reportAt(line,
                 tr("The pencil marks lack the true digit in %1.").arg(Phrase::cells(lacking)));
}

void Input::addRun(const SdmRun& run)
{
    SdmRun counted = run;
    counted.offset += m_bytesBefore;
    m_sink.addRun(counted);
}

void Input::reportAt(LineNumber line, const QString& text)
{
    m_sink.flush();
    m_console.report(QString("%1:%2: %3").arg(m_name, QString::number(line), text));
}

void Input::reportBadRecord(LineNumber line, const QString& cause)
{
    reportAt(line, cause);
    m_status = std::max(m_status, ExitStatus::BadRecord);
}

void Input::fail(int errorNumber)
{
    m_console.report(m_name + ": " + FileSentences::readFailure(errorNumber, m_name));
    m_status = ExitStatus::Failure;
}

} // namespace crosshatch::internal
