#pragma once

#include "app/cli/input.h"
#include "app/cli/output.h"

#include <QCommandLineParser>

namespace crosshatch::internal {

/// What a subcommand accepts, for its parser and its --help. All have --output and --help.
struct Usage {
    /// One line.
    QString summary;
    /// May be empty.
    QString details;
    /// What follows the subcommand's name in an example.
    QString example;
    QList<QCommandLineOption> options;
    /// The name, such as "CHAIN", of an argument that must come before the inputs. May be empty.
    QString operand;
    bool takesInput = true;
    /// Whether --output may name an input, as long as that loses nothing but layout.
    bool mayReplaceInput = false;
    /// Whether it takes a player's pencil marks for candidates, and so must not get reminders.
    bool reasonsFromMarks = false;
};

/// One run of a subcommand: its options, its input and its output.
class Invocation {
    Q_DECLARE_TR_FUNCTIONS(Invocation)

public:
    /// Throws a CommandError if the arguments that are no options do not suit `usage`.
    Invocation(const Usage& usage, const QCommandLineParser& parser, Console& console);

    /// The option that threads() reads.
    static QCommandLineOption threadsOption();

    /// What was given for Usage::operand.
    const QString& operand() const { return m_operand; }
    bool isSet(const QString& option) const { return m_parser.isSet(option); }
    QString value(const QString& option) const { return m_parser.value(option); }
    /// These throw a CommandError that says which values are allowed.
    /// The index of the option's value among `choices`, or `fallback` if it is not set.
    int choice(const QString& option, const QStringList& choices, int fallback = 0) const;
    std::uint64_t number(const QString& option, std::uint64_t low, std::uint64_t high,
                         std::uint64_t fallback) const;
    /// One for each processor, unless --threads says otherwise.
    int threads() const;

    Console& console() { return m_console; }
    /// Opened by the first call.
    Output& output();
    /// Reads every INPUT, and reports what cannot be read.
    void read(InputSink& sink);

    /// Puts the output file in place, unless that would replace a good one by a failure's. Throws
    /// if it would replace an input that holds more than clues.
    ExitStatus finish();
    /// Throws if the output is one of the inputs.
    void spareInputs() const;
    /// For an output that is a document. Throws if it is named like a file of puzzles.
    void sparePuzzleFiles() const;

private:
    [[noreturn]] void refuseToReplaceInput(const QString& cause) const;
    bool writesOverInput() const;

    const QCommandLineParser& m_parser;
    Console& m_console;
    QString m_operand;
    QStringList m_inputs;
    bool m_reasonsFromMarks;
    std::optional<Output> m_output;
    bool m_replacesInput = false;
    ExitStatus m_status = ExitStatus::Success;
};

} // namespace crosshatch::internal
