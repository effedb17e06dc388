#include "app/cli/output.h"

#include "app/cli/command_error.h"
#include "ui/io/system.h"
#include "ui/text/file_sentences.h"

#include <cerrno>

namespace crosshatch::internal {

Output::Output(const QString& path, Console& console)
    : m_path(path)
    , m_console(console)
    , m_isTerminal(isTerminal(StandardOutput))
{
    if (!path.isEmpty()) {
        m_file.emplace(path);
        checkFile();
    }
}

void Output::write(std::string_view bytes)
{
    m_isEmpty = m_isEmpty && bytes.empty();
    if (m_file) {
        m_file->write(bytes);
        checkFile();
        return;
    }
    if (m_isTerminal)
        m_console.clearProgress();
    while (!bytes.empty()) {
        const std::ptrdiff_t written = writeSome(StandardOutput, bytes);
        const int error = errno;
        if (written < 0 && error == EPIPE)
            throw CommandError{};
        if (written < 0)
            //: %1 is a sentence that gives the cause.
            throw CommandError{
                tr("Cannot write to standard output. %1").arg(FileSentences::writeFailure(error))};
        bytes.remove_prefix(written);
    }
}

void Output::commit()
{
    if (m_file) {
        m_file->commit();
        checkFile();
    }
}

void Output::checkFile() const
{
    if (m_file->hasFailed())
        //: %1 is a file's name, and %2 a sentence that gives the cause.
        throw CommandError{tr("Cannot write %1. %2").arg(m_path, m_file->cause())};
}

} // namespace crosshatch::internal
