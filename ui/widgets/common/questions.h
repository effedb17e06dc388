#pragma once

#include <QMessageBox>

namespace crosshatch::internal {

/// Shows `text` as it is, whatever a file's name may hold.
void prepareQuestion(QMessageBox& box, const QString& text, const QString& detail);
/// Asks a question to which No is the safe answer.
bool isConfirmed(QWidget* window, const QString& text, const QString& detail);

enum class AddOrReplace : std::uint8_t { Cancel, Add, Replace };
/// The default is to add, by a button with `addText`. Without that text, it is to cancel.
AddOrReplace askAddOrReplace(QWidget* window, const QString& text, const QString& detail,
                             const QString& addText);

} // namespace crosshatch::internal
