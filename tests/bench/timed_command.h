#pragma once

#include <QString>

#include <vector>

namespace crosshatch::internal {

/// What one run of a program took.
struct CommandCost {
    double seconds = 0;
    /// Summed over its threads.
    double processorSeconds = 0;
    double peakMebibytes = 0;
};

/// A command line in which `{in}` and `{out}` stand for files. Without `{out}`, standard output
/// goes to that file.
struct TimedCommand {
    QString line;
    QString input;
    QString output;

    /// Throws std::runtime_error if it fails.
    CommandCost run() const;
};

/// Runs the commands in turn, `rounds` times over, so that any drift in the machine's speed
/// touches them alike. Returns the median costs of each.
std::vector<CommandCost> timeInterleaved(const std::vector<TimedCommand>& commands, int rounds);

} // namespace crosshatch::internal
