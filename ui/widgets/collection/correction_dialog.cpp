#include "ui/widgets/collection/correction_dialog.h"

#include "ui/model/collection/item_text.h"
#include "ui/model/collection/retitling.h"
#include "ui/text/file_sentences.h"

#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QKeyEvent>
#include <QLabel>
#include <QLocale>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace crosshatch::internal {
namespace {

/// A title that the user has changed is not in the puzzle's own text.
QString textWithTitle(const ItemView& item, ItemKind kind, const TextStyle& style)
{
    // An editor is slow on much more, and no puzzle is near this long.
    constexpr int editableCharacters = 10'000;
    QString text = readableText(item, style, editableCharacters);
    if (kind != ItemKind::Puzzle || item.title() == item.titleInText())
        return text;
    return withTitle(text, QString::fromUtf8(item.titleInText()), titleOf(item)).value_or(text);
}

} // namespace

CorrectionDialog::CorrectionDialog(Document& document, int problem, QWidget* parent)
    : QDialog(parent)
    , m_document(document)
    , m_editor(new QPlainTextEdit)
    , m_finding(new QLabel)
{
    const Collection& collection = document.collection();
    const ItemView item = collection.problem(problem);
    QStringList parts;
    for (const Placement& part : itemsToCorrect(collection, problem))
        parts << textWithTitle(collection.item(part.id), part.id.kind(), collection.style());
    const QString text = parts.join(u'\n');
    setWindowTitle(tr("Correct Line %1").arg(locale().toString(qlonglong{item.error().line})));

    m_editor->setAccessibleName(windowTitle());
    m_editor->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_editor->setWordWrapMode(QTextOption::WrapAnywhere);
    m_editor->setTabChangesFocus(true);
    m_editor->setPlainText(text);
    m_editor->installEventFilter(this);
    if (!text.contains(u'\n') && item.error().column > 0 && item.error().column <= text.size()) {
        QTextCursor culprit = m_editor->textCursor();
        culprit.setPosition(item.error().column - 1);
        culprit.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        m_editor->setTextCursor(culprit);
    }
    m_finding->setTextFormat(Qt::PlainText);
    m_finding->setWordWrap(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_correct = buttons->addButton(tr("C&orrect"), QDialogButtonBox::AcceptRole);
    const QPushButton* remove = buttons->addButton(tr("&Remove Line"), QDialogButtonBox::ResetRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_correct, &QPushButton::clicked, this, [this, problem] {
        m_document.correctProblem(problem, m_correction);
        accept();
    });
    connect(remove, &QPushButton::clicked, this, [this, problem] {
        m_document.removeProblem(problem);
        accept();
    });
    connect(&document, &Document::replaced, this, &QDialog::reject);
    connect(m_editor, &QPlainTextEdit::textChanged, this, &CorrectionDialog::check);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_editor, 1);
    layout->addWidget(m_finding);
    layout->addWidget(buttons);
    // Not before the button is in the dialog, which would not hear of it.
    m_correct->setDefault(true);
    const QFontMetrics letters(m_editor->font());
    const int lines = std::min(static_cast<int>(text.count(u'\n')), 14) + 10;
    resize(letters.horizontalAdvance(u'0') * 90, letters.height() * lines);
    check();
}

/// In a single line Enter accepts, as in any field. Shift+Enter still breaks the line.
bool CorrectionDialog::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_editor && event->type() == QEvent::KeyPress
        && !m_editor->toPlainText().contains(u'\n')) {
        const auto* press = static_cast<QKeyEvent*>(event);
        if ((press->key() == Qt::Key_Return || press->key() == Qt::Key_Enter)
            && !press->modifiers().testFlag(Qt::ShiftModifier)) {
            m_correct->click();
            return true;
        }
    }
    return QDialog::eventFilter(watched, event);
}

void CorrectionDialog::check()
{
    auto read = correctedItem(m_editor->toPlainText(), m_document.collection().style());
    if (const auto* error = std::get_if<ParseError>(&read)) {
        m_correction = nullptr;
        m_finding->setText(FileSentences::cause(*error));
    } else {
        m_correction = share(std::get<Block>(std::move(read)));
        m_finding->setText(tr("This now reads as %n puzzle(s).", nullptr,
                              static_cast<int>(m_correction->clues.size())));
    }
    m_correct->setEnabled(m_correction != nullptr);
}

} // namespace crosshatch::internal
