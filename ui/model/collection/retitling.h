#pragma once

#include <QString>

#include <optional>

namespace crosshatch::internal {

/// `text` is one puzzle of a file, with LF between its lines and none at the end. The result has
/// `title` in place of `old`, and all else as it was. Either may be empty. Nothing if there is no
/// safe way.
std::optional<QString> withTitle(const QString& text, const QString& old, const QString& title);

/// A title as one field of a table, which no spreadsheet takes for a formula.
QString csvField(QString title);

} // namespace crosshatch::internal
