#pragma once

#include "ui/model/files/loader.h"
#include "ui/model/files/saver.h"
#include "ui/widgets/files/recent_files.h"
#include "ui/widgets/notice_bar.h"

namespace crosshatch::internal {

/// Saving and exporting as the user meets them: the questions before, and the notices after.
class SaveFlow : public QObject {
    Q_OBJECT

public:
    SaveFlow(Document& document, const Loader& loader, RecentFiles& recent, NoticeBar& notices,
             QWidget& window);

    void save();
    void saveAs();
    /// Offers to save unsaved changes. Returns whether the document may now be dropped.
    bool maybeDrop();
    /// Returns false if an export is running and the user wants it finished.
    bool maybeStopExport();

    /// Without indices, every puzzle.
    void exportPuzzles(std::optional<PuzzleIndices> indices = {});
    void exportSolutions();

signals:
    /// The user gives up their changes for what the file now holds.
    void reloadWanted(const QString& path);

private:
    void saveUnder(const QString& suggestion);
    void startSaving(const QString& path, Saver::IfChanged ifChanged = Saver::IfChanged::Stop);
    void finishSaving(const WriteResult& result);
    void tellWhatIsLeftOut(const WriteResult& result);
    void askAboutChangedFile(const QString& path);
    bool canExport();
    void showExportProgress(const QString& path);
    void finishExport(const WriteResult& result);
    /// Keeps the window painted, and input waiting.
    void waitForSaving() const;
    void waitForReading() const;
    /// A path beside the document's file. `pattern` has a slot for that file's stem.
    QString suggestedPath(const QString& pattern, const QString& extension) const;
    QString pathForCopy() const;

    Document& m_document;
    const Loader& m_loader;
    RecentFiles& m_recent;
    NoticeBar& m_notices;
    QWidget& m_window;
    Saver m_saver;
    Saver m_exporter;
};

} // namespace crosshatch::internal
