#pragma once

#include "ui/model/jobs/job_queue.h"
#include "ui/model/workbench/workbench.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/files/load_notices.h"

namespace crosshatch::internal {

/// Copy, Copy As and Paste.
class ClipboardActions : public QObject {
    Q_OBJECT

public:
    ClipboardActions(Workbench& bench, Selection selection, const Actions& actions,
                     NoticeBar& notices, QObject* parent);

    void pasteText(const QString& text) { m_pasting.paste(text); }

private:
    /// The selected puzzles if there are several, and otherwise the position shown.
    void copy(Format format);
    void copySeveral(const PuzzleIndices& indices, Format format);
    void paste();

    Workbench& m_bench;
    Selection m_selection;
    NoticeBar& m_notices;
    LoadNotices m_pasting;
    JobQueue m_copying;
};

} // namespace crosshatch::internal
