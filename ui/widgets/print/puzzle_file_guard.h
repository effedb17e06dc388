#pragma once

#include "ui/model/document/document.h"

namespace crosshatch::internal {

/// Why a PDF or a picture must not be written to `path`, or nothing if it may be. It must not
/// replace the open file, nor one that another window may have open, judging by its name.
QString reasonToSpare(const QString& path, const Document& open);

} // namespace crosshatch::internal
