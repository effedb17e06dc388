#pragma once

#include "ui/model/document/document.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;

namespace crosshatch::internal {

/// Lets the user mend or remove lines that could not be read, saying what is wrong as they type.
class CorrectionDialog : public QDialog {
    Q_OBJECT

public:
    CorrectionDialog(Document& document, int problem, QWidget* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void check();

    Document& m_document;
    QPlainTextEdit* m_editor;
    QLabel* m_finding;
    QPushButton* m_correct;
    /// Null while the text is not yet sound.
    SharedBlock m_correction;
};

} // namespace crosshatch::internal
