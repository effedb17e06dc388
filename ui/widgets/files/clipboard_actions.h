#pragma once

#include "ui/model/workbench/workbench.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/files/load_notices.h"

namespace crosshatch::internal {

/// The Edit menu: undo, redo, copy and paste.
class ClipboardActions : public QObject {
    Q_OBJECT

public:
    ClipboardActions(Workbench& bench, const Actions& actions, NoticeBar& notices, QObject* parent);

    /// One puzzle takes the place of the current one, and several are added.
    void pasteText(const QString& text) { m_pasting.paste(text); }

private:
    void bindCopyActions(const Actions& actions);
    void copy(Format format);
    void paste();

    Workbench& m_bench;
    NoticeBar& m_notices;
    LoadNotices m_pasting;
};

} // namespace crosshatch::internal
