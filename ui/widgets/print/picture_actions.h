#pragma once

#include "ui/model/document/document.h"
#include "ui/model/workbench/board_model.h"
#include "ui/paint/pages/page.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/notice_bar.h"

namespace crosshatch::internal {

/// Copies or saves what the board shows. A step comes as its still picture, with its words.
class PictureActions : public QObject {
    Q_OBJECT

public:
    PictureActions(const Document& document, const BoardModel& board, Playback& playback,
                   const Actions& actions, NoticeBar& notices, QWidget* window);

    void askAndSave();
    /// As SVG if the name says so, and otherwise as PNG.
    void save(const QString& path);

private:
    Page page() const;
    void copy();

    const Document& m_document;
    const BoardModel& m_board;
    Playback& m_playback;
    NoticeBar& m_notices;
    QWidget* m_window;
};

} // namespace crosshatch::internal
