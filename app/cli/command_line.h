#pragma once

#include "app/cli/subcommands.h"

namespace crosshatch::internal {

/// Everything that the program does without a window.
class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    /// Whether the arguments are for run(), rather than for the window. This is asked before there
    /// is an application object, because the window's needs a display.
    static bool isMeant(int argc, char** argv);
    static int run(int argc, char** argv);
    /// Says that the window cannot open, and returns the exit status.
    static int reportNoDisplay(char** argv);

private:
    static void runProgramOptions(const QStringList& arguments, Console& console);
    static ExitStatus runSubcommand(const Subcommand& subcommand, const QStringList& arguments,
                                    Console& console);
    static QCommandLineOption helpOption();
    static QString programHelp(const QCommandLineParser& parser);
    static QString subcommandHelp(const Subcommand& subcommand, const QCommandLineParser& parser);
};

} // namespace crosshatch::internal
