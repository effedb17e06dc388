#pragma once

#include "ui/model/settings/settings.h"
#include "ui/model/workbench/board_model.h"
#include "ui/widgets/common/actions.h"

#include <QMainWindow>

namespace crosshatch::internal {

class BoardView;
class ClipboardActions;
class CollectionPanel;
class CourseWindow;
class ExplanationPanel;
class ExportFlow;
class FileActions;
class PrintActions;
class NewGames;
class NoticeBar;
class SideColumn;

/// Puts the parts of the window together. It has no behaviour of its own.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Settings& settings, ProgressStore& progress, QWidget* parent = nullptr);
    ~MainWindow() override;

    Document& document() { return m_document; }
    Workbench& bench() { return m_bench; }
    FileActions& files() { return *m_files; }
    ClipboardActions& clipboard() { return *m_clipboard; }

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void bindActions();
    void bindExporting();
    void arrangeParts();
    void pauseWatching();
    Selection selection() const;
    CourseWindow& course();
    void makeDue(const Lesson& lesson);
    QWidget* createList();
    ExplanationPanel* createExplanation();
    SideColumn* createSideColumn(ExplanationPanel* explanation);

    Settings& m_settings;
    ProgressStore& m_progress;
    Document m_document;
    Workbench m_bench{m_document, m_progress};
    BoardModel m_board{m_bench, this};
    const Actions m_actions{*menuBar()};
    BoardView* m_boardView;
    NoticeBar* m_notices;
    CollectionPanel* m_list = nullptr;
    PrintActions* m_printing = nullptr;
    NewGames* m_newGames = nullptr;
    /// It is made when it is first wanted.
    CourseWindow* m_course = nullptr;
    std::unique_ptr<FileActions> m_files;
    std::unique_ptr<ClipboardActions> m_clipboard;
    std::unique_ptr<ExportFlow> m_exporting;
};

} // namespace crosshatch::internal
