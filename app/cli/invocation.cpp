#include "app/cli/invocation.h"

#include "app/cli/conversion_loss.h"
#include "ui/io/system.h"
#include "ui/model/document/stored_file.h"
#include "ui/text/phrases.h"

#include <QFileInfo>
#include <QThread>

#include <algorithm>
#include <filesystem>

namespace crosshatch::internal {

Invocation::Invocation(const Usage& usage, const QCommandLineParser& parser, Console& console)
    : m_parser(parser)
    , m_console(console)
    , m_inputs(parser.positionalArguments())
    , m_reasonsFromMarks(usage.reasonsFromMarks)
{
    if (!usage.operand.isEmpty()) {
        if (m_inputs.isEmpty())
            //: %1 is the name of an argument, as --help shows it.
            throw CommandError{tr("%1 is missing.").arg(usage.operand), true};
        m_operand = m_inputs.takeFirst();
    }
    if (!usage.takesInput && !m_inputs.isEmpty())
        throw CommandError{tr("Unexpected argument '%1'.").arg(m_inputs.first()), true};
}

QCommandLineOption Invocation::threadsOption()
{
    return {"threads", tr("Use N threads. The default is one for each processor."), "N"};
}

int Invocation::choice(const QString& option, const QStringList& choices, int fallback) const
{
    if (!isSet(option))
        return fallback;
    const qsizetype index = choices.indexOf(value(option));
    if (index < 0)
        //: %1 is an option's name, %2 a list such as "a, b or c", and %3 what the user gave.
        throw CommandError{
            tr("--%1 must be %2, not '%3'.").arg(option, Phrase::oneOf(choices), value(option)),
            true};
    return static_cast<int>(index);
}

std::uint64_t Invocation::number(const QString& option, std::uint64_t low, std::uint64_t high,
                                 std::uint64_t fallback) const
{
    if (!isSet(option))
        return fallback;
    bool isNumber = false;
    const std::uint64_t given = value(option).toULongLong(&isNumber);
    if (!isNumber || given < low || given > high)
        //: %1 is an option's name, and %4 what the user gave.
        throw CommandError{
            tr("--%1 must be a whole number from %2 to %3, not '%4'.")
                .arg(option, QString::number(low), QString::number(high), value(option)),
            true};
    return given;
}

int Invocation::threads() const
{
    constexpr int mostThreads = 1024;
    return static_cast<int>(number("threads", 1, mostThreads, QThread::idealThreadCount()));
}

Output& Invocation::output()
{
    if (isSet("output") && value("output").isEmpty())
        throw CommandError{tr("--output needs the name of a file."), true};
    // Replacing what these lead to would wipe a file that the shell is appending to.
    const bool isStandard = QStringList{"-", "/dev/stdout", "/dev/fd/1"}.contains(value("output"));
    if (!m_output)
        m_output.emplace(isStandard ? QString() : value("output"), m_console);
    return *m_output;
}

void Invocation::read(InputSink& sink)
{
    m_replacesInput = writesOverInput();
    m_status = Input(sink, m_console, m_reasonsFromMarks).read(m_inputs);
}

ExitStatus Invocation::finish()
{
    if (!m_output || m_status == ExitStatus::Failure)
        return m_status;
    if (m_replacesInput) {
        if (m_status == ExitStatus::BadRecord) {
            //: %1 is a file's name.
            m_console.report(
                "crosshatch: "
                + tr("%1 was left as it is, so that what could not be read is not lost.")
                      .arg(value("output")));
            return m_status;
        }
        if (const QString loss = conversionLoss(value("output")); !loss.isEmpty())
            refuseToReplaceInput(loss);
    }
    if (m_status == ExitStatus::Success || !m_output->isEmpty())
        m_output->commit();
    return m_status;
}

void Invocation::spareInputs() const
{
    if (writesOverInput())
        //: Leave "convert" in English.
        refuseToReplaceInput(tr("Its puzzles would be lost: only convert may replace an input."));
}

void Invocation::sparePuzzleFiles() const
{
    if (const QString path = value("output"); formatNamedBy(path))
        throw CommandError{tr("%1 is a file of puzzles. Give the output another name.").arg(path),
                           true};
}

void Invocation::refuseToReplaceInput(const QString& cause) const
{
    //: %1 is a file's name, and %2 a sentence that says what would be lost.
    throw CommandError{
        tr("%1 is also an input, and was left as it is. %2 Give the output another name.")
            .arg(value("output"), cause)};
}

bool Invocation::writesOverInput() const
{
    const QString output = value("output");
    const auto isOutput = [&](const QString& input) {
        std::error_code noSuchFile;
        return input == "-" ? isFileOf(StandardInput, output)
                            : std::filesystem::equivalent(QFileInfo(input).filesystemFilePath(),
                                                          QFileInfo(output).filesystemFilePath(),
                                                          noSuchFile);
    };
    return output != "-"
           && (m_inputs.isEmpty() ? isOutput("-") : std::ranges::any_of(m_inputs, isOutput));
}

} // namespace crosshatch::internal
