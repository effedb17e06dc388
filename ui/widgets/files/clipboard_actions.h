#pragma once

#include "ui/widgets/files/load_notices.h"
#include "ui/widgets/menus.h"

namespace crosshatch::internal {

/// The Edit menu: undo, redo, copy and paste.
class ClipboardActions : public QObject {
    Q_OBJECT

public:
    ClipboardActions(Document& document, const Menus& menus, NoticeBar& notices, QObject* parent);

    /// One puzzle takes the place of the current one, and several are added.
    void pasteText(const QString& text) { m_pasting.paste(text); }

private:
    void addCopyActions(QMenu* menu);
    void copy(Format format);
    void paste();

    Document& m_document;
    NoticeBar& m_notices;
    LoadNotices m_pasting;
};

} // namespace crosshatch::internal
