#pragma once

#include "core/format/record.h"

#include <QCoreApplication>

namespace crosshatch::internal {

/// Why something could not be read or written. The caller names the file and the line.
class FileSentences {
    Q_DECLARE_TR_FUNCTIONS(FileSentences)

public:
    static QString cause(const ParseError& error);
    /// Both take a value of `errno`.
    static QString readFailure(int errorNumber);
    static QString writeFailure(int errorNumber);

private:
    static QString strayCharacter(const ParseError& error);
    static QString systemFailure(int errorNumber);
};

} // namespace crosshatch::internal
