#include "ui/widgets/export/export_flow.h"

#include "core/path/puzzle_outcome.h"
#include "ui/model/collection/item_text.h"
#include "ui/paint/web/web_page.h"
#include "ui/widgets/common/questions.h"
#include "ui/widgets/files/file_dialogs.h"

#include <QFileInfo>

namespace crosshatch::internal {
namespace {

constexpr auto exportingTopic = "exporting";
/// That is some 200 MB, which is as much as a browser opens at ease.
constexpr int mostPuzzlesOnWebPage = 1000;

WriteResult writeWebPage(const WalkOptions& options, const Pace& pace, const ChosenPaths& paths,
                         const Collection& collection, const PuzzleIndices& indices,
                         const WriteRequest& request)
{
    ChunkedOutput output(request);
    WebPage page(options, pace);
    for (int done = 0; output.continuesAt(done, std::ssize(indices)); ++done) {
        const ItemView puzzle = collection.puzzle(indices[done]);
        NumberedPuzzle numbered{puzzle.position(), indices[done] + 1, titleOf(puzzle)};
        numbered.chosenSteps = paths.stepsFrom(puzzleBoard(numbered.position), options.techniques);
        output.add(page.next(numbered, request.stop));
    }
    output.add(page.end());
    return output.finish(std::nullopt);
}

} // namespace

ExportFlow::ExportFlow(const FileContext& context, const Playback& playback, Selection selected,
                       Selection shown)
    : m_context(context)
    , m_playback(playback)
    , m_selected(std::move(selected))
    , m_shown(std::move(shown))
    , m_notices(context.notices)
    , m_exporter(context.document, context.games)
{
    connect(&m_exporter, &Saver::finished, this, &ExportFlow::finish);
    connect(&m_exporter, &Saver::progressed, this,
            [this](int percent) { m_notices.setProgress(exportingTopic, percent); });
}

void ExportFlow::ask()
{
    if (m_exporter.isBusy())
        m_notices.inform(tr("Another export is still running."));
    if (m_exporter.isBusy() || !m_context.waitForLoader())
        return;
    const Collection collection = m_context.document.collection();
    ExportDialog dialog(
        {m_context.document.currentIndex(), m_selected(), m_shown(), collection.puzzleCount()},
        &m_context.window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const auto part = std::make_shared<const Part>(Part{collection, dialog.chosen()});
    switch (dialog.kind()) {
    case ExportDialog::Kind::Puzzles:
        return exportPuzzles(part);
    case ExportDialog::Kind::Solutions:
        return exportSolutions(part);
    case ExportDialog::Kind::Listing:
        return exportListing(part);
    case ExportDialog::Kind::Page:
        return exportPage(part);
    case ExportDialog::Kind::Picture:
        emit pictureWanted();
        break;
    case ExportDialog::Kind::Paper:
        emit printingWanted();
        break;
    }
}

bool ExportFlow::maybeStop()
{
    return !m_exporter.isBusy()
           || isConfirmed(&m_context.window, tr("An export is still running. Quit anyway?"),
                          tr("Its file will not be written."));
}

void ExportFlow::exportPuzzles(const SharedPart& part)
{
    //: A suggested file name. %1 is that of the open file.
    const QString suggestion =
        m_context.suggestedPath(tr("%1 export"), part->collection.hasTitles() ? "txt" : "sdm");
    const auto target =
        FileDialogs::chooseTarget(&m_context.window, tr("Export Puzzles"), suggestion,
                                  [](const FormatInfo&) { return true; });
    if (!target)
        return;
    const auto writing = [format = target->format](const Collection& collection,
                                                   const PuzzleIndices& indices,
                                                   const WriteRequest& request) {
        return writePuzzles(collection, indices, format, request);
    };
    m_task = {.part = part, .writing = writing, .mayAdd = true};
    run(target->path, Saver::IfTaken::Stop);
}

void ExportFlow::exportSolutions(const SharedPart& part)
{
    //: A suggested file name. %1 is that of the open file.
    const QString suggestion = m_context.suggestedPath(tr("%1 solutions"), "sdm");
    exportAs(part, tr("Export Solutions"), suggestion, tr("Lists of solutions"), writeSolutions);
}

void ExportFlow::exportListing(const SharedPart& part)
{
    //: A suggested file name. %1 is that of the open file.
    const QString suggestion = m_context.suggestedPath(tr("%1 list"), "csv");
    exportAs(part, tr("Export the List"), suggestion, tr("Tables for spreadsheets"), writeListing);
}

void ExportFlow::exportPage(const SharedPart& part)
{
    if (part->indices.size() > mostPuzzlesOnWebPage) {
        m_notices.warn(tr("A web page takes at most %L1 puzzles. Select some in the list.")
                           .arg(mostPuzzlesOnWebPage));
        return;
    }
    //: A suggested file name. %1 is that of the open file.
    const QString suggestion = m_context.suggestedPath(tr("%1 steps"), "html");
    exportAs(part, tr("Export a Web Page"), suggestion, tr("Web pages"),
             std::bind_front(writeWebPage, m_playback.options(), m_playback.manner().pace,
                             m_playback.chosenPaths()));
}

void ExportFlow::exportAs(const SharedPart& part, const QString& title, const QString& suggestion,
                          const QString& kind, const Writing& writing)
{
    const QString path = FileDialogs::chooseName(&m_context.window, title, suggestion, kind,
                                                 FileDialogs::Asker::Saver);
    if (path.isEmpty())
        return;
    m_task = {part, writing};
    run(path, Saver::IfTaken::Stop);
}

void ExportFlow::run(const QString& path, Saver::IfTaken ifTaken)
{
    m_notices.dismiss();
    m_notices.beginProgress(exportingTopic, tr("Exporting to %1…").arg(QFileInfo(path).fileName()),
                            [this] { m_exporter.cancel(); });
    const Writing writing = ifTaken == Saver::IfTaken::Add ? addToFile : m_task.writing;
    const auto exporting = [writing, part = m_task.part](const WriteRequest& request) {
        return writing(part->collection, part->indices, request);
    };
    m_exporter.exportTo(path, exporting, ifTaken);
}

void ExportFlow::finish(const WriteResult& result)
{
    m_notices.dismiss(exportingTopic);
    if (result.status == WriteResult::Status::Taken)
        if (const auto answer = m_context.askAboutTakenFile(result, m_task.mayAdd);
            answer != Saver::IfTaken::Stop)
            return run(result.file.path, answer);

    const int count = static_cast<int>(std::exchange(m_task, {}).part->indices.size());
    const QString name = QFileInfo(result.file.path).fileName();
    if (result.status == WriteResult::Status::Written) {
        const QStringList done{tr("Exported %Ln puzzle(s) to %1.", nullptr, count).arg(name)};
        m_notices.inform((done + FileContext::remarksOn(result)).join(u'\n'));
    } else if (result.status == WriteResult::Status::WouldLose && result.gamesLeftOut.fromPuzzle) {
        m_notices.warn(FileContext::needsCandidates(result));
    } else if (result.status == WriteResult::Status::WouldLose) {
        m_notices.warn((m_context.document.comesFrom(result.file.path)
                            ? tr("%1 is the open file. Export under another name.")
                            : tr("%1 cannot take these puzzles without losing something. Export "
                                 "under another name."))
                           .arg(name));
    } else if (result.status == WriteResult::Status::Failed) {
        //: %1 is the name of a file, and %2 a whole sentence that says why.
        m_notices.warn(tr("Could not export to %1. %2").arg(name, result.cause));
    }
}

} // namespace crosshatch::internal
