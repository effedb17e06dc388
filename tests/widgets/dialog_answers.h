#pragma once

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QTest>
#include <QTimer>

namespace crosshatch::internal {

/// Answers modal dialogs in turn: a message box with the text of a button, a file dialog with a
/// path, a question with any text. One that comes unforeseen fails the test, unless it only shows
/// progress.
class DialogAnswers {
public:
    explicit DialogAnswers(QStringList answers)
        : m_answers(std::move(answers))
    {
        QObject::connect(&m_poll, &QTimer::timeout, [this] { answer(); });
        m_poll.start(10);
    }

    /// As an answer to a message box, it presses the button that Enter would.
    static constexpr auto defaultButton = "(default)";

    bool areUsedUp() const { return m_answers.empty(); }
    /// The words of the latest message box.
    const QString& question() const { return m_question; }

    static bool pressButton(const QWidget& parent, const QString& text)
    {
        const auto buttons = parent.findChildren<QAbstractButton*>();
        const auto found = std::ranges::find_if(buttons, [&](const QAbstractButton* button) {
            return button->isVisible() && button->text().remove(u'&') == text;
        });
        if (found != buttons.end())
            (*found)->click();
        return found != buttons.end();
    }

private:
    void answer()
    {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog || qobject_cast<QProgressDialog*>(dialog))
            return;
        const QString answer = m_answers.empty() ? QString() : m_answers.takeFirst();
        const auto* box = qobject_cast<QMessageBox*>(dialog);
        if (box != nullptr)
            m_question = box->text() + u' ' + box->informativeText();
        if (box != nullptr && answer == defaultButton) {
            box->defaultButton()->click();
        } else if (qobject_cast<QFileDialog*>(dialog) && !answer.isEmpty()) {
            dialog->findChild<QListView*>("listView")->clearSelection();
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(answer);
            static_cast<QFileDialog*>(dialog)->setOption(QFileDialog::DontConfirmOverwrite);
            dialog->accept();
        } else if (auto* question = qobject_cast<QInputDialog*>(dialog)) {
            question->setTextValue(answer);
            question->accept();
        } else if (answer.isEmpty() || !pressButton(*dialog, answer)) {
            dialog->reject();
            QFAIL(qPrintable("Unforeseen dialog: " + dialog->windowTitle()));
        }
    }

    QStringList m_answers;
    QString m_question;
    QTimer m_poll;
};

} // namespace crosshatch::internal
