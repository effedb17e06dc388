#include "ui/widgets/files/clipboard_actions.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace crosshatch::internal {

ClipboardActions::ClipboardActions(Document& document, const Menus& menus, NoticeBar& notices,
                                   QObject* parent)
    : QObject(parent)
    , m_document(document)
    , m_notices(notices)
    , m_pasting(document, notices)
{
    QAction* undo = document.undoStack()->createUndoAction(menus.edit, tr("&Undo"));
    undo->setObjectName("undo");
    undo->setShortcut(QKeySequence::Undo);
    QAction* redo = document.undoStack()->createRedoAction(menus.edit, tr("&Redo"));
    redo->setObjectName("redo");
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menus.edit->addActions({undo, redo});
    menus.edit->addSeparator();
    addCopyActions(menus.edit);
    connect(addMenuAction(menus.edit, "paste", tr("&Paste"), {QKeySequence::Paste}),
            &QAction::triggered, this, &ClipboardActions::paste);
}

void ClipboardActions::addCopyActions(QMenu* menu)
{
    const auto copies = [this](QAction* action, Format format) {
        connect(action, &QAction::triggered, this, [this, format] { copy(format); });
    };
    copies(addMenuAction(menu, "copy", tr("&Copy"), {QKeySequence::Copy}), Format::Sdm);
    QMenu* formats = menu->addMenu(tr("Copy &As"));
    copies(addMenuAction(formats, "copyAsSdm", tr("One &Line (.sdm)")), Format::Sdm);
    copies(addMenuAction(formats, "copyAsSdk", tr("Nine &Rows (.sdk)")), Format::Sdk);
    copies(addMenuAction(formats, "copyAsSs", tr("&Simple Sudoku (.ss)")), Format::Ss);
    copies(addMenuAction(formats, "copyAsPencilMarks", tr("&Pencil-Mark Grid")),
           Format::PencilMarks);
}

void ClipboardActions::copy(Format format)
{
    const QString text = QString::fromStdString(PuzzleWriter(format).next(m_document.puzzle()));
    // With its line end, a single line would run as a command if pasted into a terminal.
    QGuiApplication::clipboard()->setText(format == Format::Sdm ? text.trimmed() : text);
}

void ClipboardActions::paste()
{
    const QMimeData* content = QGuiApplication::clipboard()->mimeData();
    if (content && content->hasText())
        pasteText(content->text());
    else if (content && content->hasImage())
        m_notices.warn(tr("The clipboard holds a picture. Only a puzzle as text can be pasted."));
    else
        m_notices.warn(tr("There is no text on the clipboard to paste."));
}

} // namespace crosshatch::internal
