#pragma once

#include "app/cli/console.h"
#include "app/cli/input.h"

namespace crosshatch::internal {

/// Gives a subcommand the puzzles of a picture or a PDF, and names the cells to check.
class PictureInput {
    Q_DECLARE_TR_FUNCTIONS(PictureInput)

public:
    /// `span` is the picture's part of all the input. Returns false if it gave no puzzle.
    static bool read(const QString& name, const QByteArray& bytes, ByteSpan span, InputSink& sink,
                     Console& console);
};

} // namespace crosshatch::internal
