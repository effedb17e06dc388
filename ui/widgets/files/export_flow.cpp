#include "ui/widgets/files/export_flow.h"

#include "ui/widgets/common/questions.h"
#include "ui/widgets/files/file_dialogs.h"

#include <QFileInfo>

namespace crosshatch::internal {
namespace {

constexpr auto exportingTopic = "exporting";

} // namespace

ExportFlow::ExportFlow(const FileContext& context)
    : m_context(context)
    , m_notices(context.notices)
    , m_exporter(context.document)
{
    connect(&m_exporter, &Saver::finished, this, &ExportFlow::finish);
    connect(&m_exporter, &Saver::progressed, this,
            [this](int percent) { m_notices.setProgress(exportingTopic, percent); });
}

bool ExportFlow::maybeStop()
{
    return !m_exporter.isBusy()
           || isConfirmed(&m_context.window, tr("An export is still running. Quit anyway?"),
                          tr("Its file will not be written."));
}

void ExportFlow::exportPuzzles(PuzzleIndices selected)
{
    if (!canExport())
        return;
    // Indices name puzzles of this very collection, which a job could change behind the dialog.
    const Collection collection = m_context.document.collection();
    const bool isAll = selected.empty();
    PuzzleIndices indices = isAll ? collection.allPuzzles() : std::move(selected);
    const int count = static_cast<int>(indices.size());
    const QString title = isAll ? tr("Export All %Ln Puzzle(s)", nullptr, count)
                                : tr("Export %Ln Selected Puzzle(s)", nullptr, count);
    //: A suggested file name. %1 is that of the open file.
    const QString pattern = isAll ? tr("%1 export") : tr("%1 selection");
    const auto target =
        FileDialogs::chooseTarget(&m_context.window, title, m_context.suggestedPath(pattern, "sdm"),
                                  [](const FormatInfo&) { return true; });
    if (!target)
        return;
    begin(target->path, count);
    m_exporter.exportPuzzles(target->path, collection, std::move(indices), target->format,
                             m_context.games());
}

void ExportFlow::exportSolutions(PuzzleIndices selected)
{
    if (!canExport())
        return;
    const Collection collection = m_context.document.collection();
    PuzzleIndices indices = selected.empty() ? collection.allPuzzles() : std::move(selected);
    const int count = static_cast<int>(indices.size());
    //: A suggested file name. %1 is that of the open file.
    const QString suggestion = m_context.suggestedPath(tr("%1 solutions"), "sdm");
    const auto target = FileDialogs::chooseTarget(
        &m_context.window, tr("Export the Solutions of %Ln Puzzle(s)", nullptr, count), suggestion,
        [](const FormatInfo& info) { return info.format == Format::Sdm; });
    if (!target)
        return;
    begin(target->path, count);
    m_exporter.exportSolutions(target->path, collection, std::move(indices));
}

bool ExportFlow::canExport()
{
    if (m_exporter.isBusy())
        m_notices.inform(tr("Another export is still running."));
    return !m_exporter.isBusy() && m_context.waitForLoader();
}

void ExportFlow::begin(const QString& path, int count)
{
    m_count = count;
    m_notices.dismiss();
    m_notices.beginProgress(exportingTopic, tr("Exporting to %1…").arg(QFileInfo(path).fileName()),
                            [this] { m_exporter.cancel(); });
}

void ExportFlow::finish(const WriteResult& result)
{
    m_notices.dismiss(exportingTopic);
    const QString name = QFileInfo(result.file.path).fileName();
    if (result.status == WriteResult::Status::Written) {
        const QStringList done{tr("Exported %Ln puzzle(s) to %1.", nullptr, m_count).arg(name)};
        m_notices.inform((done + FileContext::omissions(result)).join(u'\n'));
    } else if (result.status == WriteResult::Status::WouldLose) {
        m_notices.warn(tr("%1 is the open file. Export under another name.").arg(name));
    } else if (result.status == WriteResult::Status::Failed) {
        //: %1 is the name of a file, and %2 a whole sentence that says why.
        m_notices.warn(tr("Could not export to %1. %2").arg(name, result.cause));
    }
}

} // namespace crosshatch::internal
