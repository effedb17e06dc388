#pragma once

#include "ui/model/playback/playback.h"
#include "ui/widgets/export/export_dialog.h"
#include "ui/widgets/files/file_context.h"

namespace crosshatch::internal {

/// Exporting as the user meets it: the questions before, and the notices after.
class ExportFlow : public QObject {
    Q_OBJECT

public:
    /// `shown` gives the puzzles that the list shows, in its order.
    ExportFlow(const FileContext& context, const Playback& playback, Selection selected,
               Selection shown);

    void ask();
    /// Returns false if an export is running and the user wants it finished.
    bool maybeStop();

signals:
    void pictureWanted();
    void printingWanted();

private:
    /// The puzzles to export. A job could change the document's collection behind a dialog.
    struct Part {
        Collection collection;
        PuzzleIndices indices;
    };
    using SharedPart = std::shared_ptr<const Part>;
    using Writing =
        std::function<WriteResult(const Collection&, const PuzzleIndices&, const WriteRequest&)>;

    void exportPuzzles(const SharedPart& part);
    void exportSolutions(const SharedPart& part);
    void exportListing(const SharedPart& part);
    void exportPage(const SharedPart& part);
    /// Asks for the name of the one `kind` of file that `writing` makes.
    void exportAs(const SharedPart& part, const QString& title, const QString& suggestion,
                  const QString& kind, const Writing& writing);
    void run(const QString& path, Saver::IfTaken ifTaken);
    void finish(const WriteResult& result);

    const FileContext& m_context;
    const Playback& m_playback;
    Selection m_selected;
    Selection m_shown;
    NoticeBar& m_notices;
    Saver m_exporter;
    /// The latest export, which is run again once the user has said what to do with a file that is
    /// in its way.
    struct Task {
        SharedPart part;
        Writing writing;
        /// Whether it writes puzzles, which can join those of that file.
        bool mayAdd = false;
    } m_task;
};

} // namespace crosshatch::internal
