#pragma once

#include "app/cli/console.h"
#include "ui/io/atomic_file.h"

#include <optional>

namespace crosshatch::internal {

/// Where a subcommand's results go. Every failure is thrown as a CommandError.
class Output {
    Q_DECLARE_TR_FUNCTIONS(Output)

public:
    /// With no `path`, standard output.
    Output(const QString& path, Console& console);

    /// Unbuffered, so that results show at once. For one thread at a time.
    void write(std::string_view bytes);
    bool isEmpty() const { return m_isEmpty; }
    /// Puts the file in place. Without this, an old one stays as it was.
    void commit();

private:
    void checkFile() const;

    QString m_path;
    Console& m_console;
    std::optional<AtomicFile> m_file;
    bool m_isTerminal;
    bool m_isEmpty = true;
};

} // namespace crosshatch::internal
