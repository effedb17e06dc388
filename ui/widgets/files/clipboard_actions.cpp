#include "ui/widgets/files/clipboard_actions.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace crosshatch::internal {

ClipboardActions::ClipboardActions(Workbench& bench, const Actions& actions, NoticeBar& notices,
                                   QObject* parent)
    : QObject(parent)
    , m_bench(bench)
    , m_notices(notices)
    , m_pasting(bench.document(), notices)
{
    bindCopyActions(actions);
    onTrigger(actions.paste, this, &ClipboardActions::paste);
}

void ClipboardActions::bindCopyActions(const Actions& actions)
{
    const auto copies = [this](QAction* action, Format format) {
        connect(action, &QAction::triggered, this, [this, format] { copy(format); });
    };
    copies(actions.copy, Format::Sdm);
    copies(actions.copyAsSdm, Format::Sdm);
    copies(actions.copyAsSdk, Format::Sdk);
    copies(actions.copyAsSs, Format::Ss);
    copies(actions.copyAsPencilMarks, Format::PencilMarks);
}

void ClipboardActions::copy(Format format)
{
    const QString text = QString::fromStdString(PuzzleWriter(format).next(m_bench.position()));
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
