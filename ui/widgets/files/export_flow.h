#pragma once

#include "ui/model/files/loader.h"
#include "ui/model/files/saver.h"
#include "ui/widgets/common/notice_bar.h"
#include "ui/widgets/files/recent_files.h"

namespace crosshatch::internal {

/// Exporting as the user meets it: the questions before, and the notices after.
class ExportFlow : public QObject {
    Q_OBJECT

public:
    ExportFlow(Document& document, const Loader& loader, const RecentFiles& recent,
               NoticeBar& notices, QWidget& window);

    /// Without indices, every puzzle.
    void exportPuzzles(std::optional<PuzzleIndices> indices = {});
    void exportSolutions();
    /// Returns false if an export is running and the user wants it finished.
    bool maybeStop();

private:
    bool canExport();
    void showProgress(const QString& path);
    void finish(const WriteResult& result);
    QString suggestedPath(const QString& pattern) const;

    Document& m_document;
    const Loader& m_loader;
    const RecentFiles& m_recent;
    NoticeBar& m_notices;
    QWidget& m_window;
    Saver m_exporter;
};

} // namespace crosshatch::internal
