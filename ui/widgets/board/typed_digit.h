#pragma once

#include <QKeyEvent>

#include <optional>

namespace crosshatch::internal {

/// 1 to 9 for a digit of any script, 0 for a character that stands for a blank.
std::optional<int> typedValue(QChar character);

/// Goes by the character typed and not by the key, so that every keyboard layout works.
std::optional<int> typedValue(const QKeyEvent& event);

/// Ctrl with a digit from 1 to 9.
bool isNoteKey(const QKeyEvent& event);

} // namespace crosshatch::internal
