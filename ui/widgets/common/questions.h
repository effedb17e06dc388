#pragma once

#include <QMessageBox>

namespace crosshatch::internal {

/// Shows `text` as it is, whatever a file's name may hold.
void prepareQuestion(QMessageBox& box, const QString& text, const QString& detail);
/// Asks a question to which No is the safe answer.
bool isConfirmed(QWidget* window, const QString& text, const QString& detail);

} // namespace crosshatch::internal
