#include "ui/widgets/common/questions.h"

#include "ui/widgets/look/look.h"

#include <QCoreApplication>
#include <QLabel>
#include <QPushButton>

namespace crosshatch::internal {

void prepareQuestion(QMessageBox& box, const QString& text, const QString& detail)
{
    box.setWindowTitle(QStringLiteral("Crosshatch"));
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    box.setInformativeText(detail);
    for (QLabel* label : box.findChildren<QLabel*>()) {
        label->setTextFormat(Qt::PlainText);
        setVoice(label, label->text() == text ? Voice::Heading : Voice::Body);
    }
}

bool isConfirmed(QWidget* window, const QString& text, const QString& detail)
{
    QMessageBox box(window);
    prepareQuestion(box, text, detail);
    box.setStandardButtons(QMessageBox::Yes | QMessageBox::No);
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes;
}

AddOrReplace askAddOrReplace(QWidget* window, const QString& text, const QString& detail,
                             const QString& addText)
{
    QMessageBox box(window);
    prepareQuestion(box, text, detail);
    const QPushButton* replace = box.addButton(QCoreApplication::translate("Questions", "&Replace"),
                                               QMessageBox::DestructiveRole);
    box.setDefaultButton(box.addButton(QMessageBox::Cancel));
    if (!addText.isEmpty())
        box.setDefaultButton(box.addButton(addText, QMessageBox::AcceptRole));
    box.exec();
    if (box.clickedButton() == replace)
        return AddOrReplace::Replace;
    return box.buttonRole(box.clickedButton()) == QMessageBox::AcceptRole ? AddOrReplace::Add
                                                                          : AddOrReplace::Cancel;
}

} // namespace crosshatch::internal
