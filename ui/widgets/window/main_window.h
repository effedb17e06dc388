#pragma once

#include "ui/model/settings/settings.h"
#include "ui/model/workbench/board_model.h"
#include "ui/model/workbench/mender.h"
#include "ui/widgets/common/menus.h"

#include <QMainWindow>

class QSplitter;

namespace crosshatch::internal {

class AttemptActions;
class BoardView;
class ClipboardActions;
class FileActions;
class NoticeBar;
class PlaybackActions;

/// Puts the parts of the window together. It has no behaviour of its own.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Settings& settings, ProgressStore& progress, QWidget* parent = nullptr);
    ~MainWindow() override;

    Document& document() { return m_document; }
    Playback& playback() { return m_playback; }
    FileActions& files() { return *m_files; }
    ClipboardActions& clipboard() { return *m_clipboard; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    Menus createMenus();
    QWidget* createCollectionColumn(ProgressStore& progress);
    QWidget* createBoardColumn(const PlaybackActions& player, const AttemptActions& solving);
    QSplitter* createSideColumn(const AttemptActions& solving);
    void restoreLayout();

    Settings& m_settings;
    Document m_document;
    Playback m_playback;
    Attempt m_attempt;
    BoardModel m_board{m_document, m_attempt, m_playback, this};
    Mender m_mender{m_document, m_board, m_playback};
    Menus m_menus = createMenus();
    BoardView* m_boardView;
    QSplitter* m_columns;
    QSplitter* m_sideColumn = nullptr;
    NoticeBar* m_notices;
    std::unique_ptr<FileActions> m_files;
    std::unique_ptr<ClipboardActions> m_clipboard;
};

} // namespace crosshatch::internal
