#pragma once

#include <QString>

namespace crosshatch::internal {

enum class ExitStatus : std::uint8_t {
    /// Every record was read, whatever its verdict.
    Success,
    /// Some record could not be read, or an input held no puzzle.
    BadRecord,
    /// Wrong usage, or a file or stream could not be read or written.
    Failure,
};

/// Thrown to end a subcommand with ExitStatus::Failure.
struct CommandError {
    /// Empty if there is nothing to say, as when the other end of a pipe has read enough.
    QString message;
    bool isWrongUsage = false;
};

} // namespace crosshatch::internal
