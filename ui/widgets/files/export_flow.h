#pragma once

#include "ui/model/files/saver.h"
#include "ui/widgets/files/file_context.h"

namespace crosshatch::internal {

/// Exporting as the user meets it: the questions before, and the notices after.
class ExportFlow : public QObject {
    Q_OBJECT

public:
    explicit ExportFlow(const FileContext& context);

    /// Both take every puzzle if none is `selected`.
    void exportPuzzles(PuzzleIndices selected);
    void exportSolutions(PuzzleIndices selected);
    /// Returns false if an export is running and the user wants it finished.
    bool maybeStop();

private:
    bool canExport();
    void begin(const QString& path, int count);
    void finish(const WriteResult& result);

    const FileContext& m_context;
    NoticeBar& m_notices;
    Saver m_exporter;
    /// How many puzzles the latest export has.
    int m_count = 0;
};

} // namespace crosshatch::internal
