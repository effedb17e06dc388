#pragma once

#include "app/cli/command_error.h"
#include "app/cli/console.h"
#include "core/sdm/record_sink.h"

namespace crosshatch::internal {

/// Takes a subcommand's records.
class InputSink : public RecordSink {
public:
    /// Called before a wait for input and before a message: pass on what has been gathered.
    virtual void flush() {}
    /// Why the subcommand cannot take a position, which is then reported like a bad record and left
    /// out. Empty if it can.
    virtual QString refusal(const Position& /*position*/) const { return {}; }
    /// Whether it takes all of a picture's pencil marks, or only those that are safe to reason
    /// from. It gets none that would count as part of the puzzle.
    virtual bool wantsAllMarks() const { return false; }
};

/// Reads a subcommand's INPUT arguments in turn, as they arrive, and reports what is wrong with
/// them.
class Input final : private RecordSink {
    Q_DECLARE_TR_FUNCTIONS(Input)

public:
    Input(InputSink& sink, Console& console, bool reasonsFromMarks)
        : m_sink(sink)
        , m_console(console)
        , m_reasonsFromMarks(reasonsFromMarks)
    {
    }

    /// The sink gets bad records too, but no error that concerns a whole input. Spans count on
    /// from one input to the next, so that their ends measure progress.
    ExitStatus read(const QStringList& arguments);

private:
    void add(const Record& record) override;
    void addRun(const SdmRun& run) override;
    bool addPicture(std::string_view bytes, const std::u32string& part) override;
    void addNote(const ParseError& note) override;

    void readArgument(const QString& argument);
    /// `size` is 0 if it is not known.
    void readStream(int descriptor, std::uint64_t size);
    void keepCandidateLists(Position& position, LineNumber line);
    void reportAt(LineNumber line, const QString& text);
    void reportBadRecord(LineNumber line, const QString& cause);
    void fail(int errorNumber);

    InputSink& m_sink;
    Console& m_console;
    bool m_reasonsFromMarks;
    QString m_name;
    std::uint64_t m_bytesBefore = 0;
    ExitStatus m_status = ExitStatus::Success;
};

} // namespace crosshatch::internal
