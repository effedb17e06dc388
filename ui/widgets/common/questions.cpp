#include "ui/widgets/common/questions.h"

namespace crosshatch::internal {

void prepareQuestion(QMessageBox& box, const QString& text, const QString& detail)
{
    box.setIcon(QMessageBox::Warning);
    box.setWindowTitle(QStringLiteral("Crosshatch"));
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    box.setInformativeText(detail);
}

bool isConfirmed(QWidget* window, const QString& text, const QString& detail)
{
    QMessageBox box(window);
    prepareQuestion(box, text, detail);
    box.setStandardButtons(QMessageBox::Yes | QMessageBox::No);
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes;
}

} // namespace crosshatch::internal
