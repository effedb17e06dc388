#pragma once

#include "ui/model/workbench/board_model.h"
#include "ui/widgets/common/menus.h"
#include "ui/widgets/files/load_notices.h"

namespace crosshatch::internal {

/// The Edit menu: undo, redo, copy and paste.
class ClipboardActions : public QObject {
    Q_OBJECT

public:
    ClipboardActions(Document& document, const BoardModel& board, const Menus& menus,
                     NoticeBar& notices, QObject* parent);

    /// One puzzle takes the place of the current one, and several are added.
    void pasteText(const QString& text) { m_pasting.paste(text); }

private:
    void addCopyActions(QMenu* menu);
    void copy(Format format);
    void paste();

    const BoardModel& m_board;
    NoticeBar& m_notices;
    LoadNotices m_pasting;
};

} // namespace crosshatch::internal
