#include "ui/widgets/files/export_flow.h"

#include "ui/widgets/files/file_dialogs.h"
#include "ui/widgets/files/waiting.h"

#include <QFileInfo>

namespace crosshatch::internal {
namespace {

constexpr auto exportingTopic = "exporting";

} // namespace

ExportFlow::ExportFlow(Document& document, const Loader& loader, const RecentFiles& recent,
                       NoticeBar& notices, QWidget& window)
    : m_document(document)
    , m_loader(loader)
    , m_recent(recent)
    , m_notices(notices)
    , m_window(window)
    , m_exporter(document)
{
    connect(&m_exporter, &Saver::finished, this, &ExportFlow::finish);
    connect(&m_exporter, &Saver::progressed, this,
            [this](int percent) { m_notices.setProgress(exportingTopic, percent); });
}

bool ExportFlow::maybeStop()
{
    if (!m_exporter.isBusy())
        return true;
    QMessageBox box(&m_window);
    FileDialogs::prepareQuestion(box, tr("An export is still running. Quit anyway?"),
                                 tr("Its file will not be written."));
    box.setStandardButtons(QMessageBox::Yes | QMessageBox::No);
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes;
}

void ExportFlow::exportPuzzles(std::optional<PuzzleIndices> indices)
{
    if (!canExport())
        return;
    // Indices name puzzles of this very collection, which a job could change behind the dialog.
    const Collection collection = m_document.collection();
    //: A suggested file name. %1 is that of the open file.
    const QString suggestion = suggestedPath(indices ? tr("%1 selection") : tr("%1 export"));
    const auto target = FileDialogs::chooseTarget(
        &m_window, indices ? tr("Export Selection") : tr("Export"), suggestion,
        {Format::Sdm, Format::Sdk, Format::Ss, Format::PencilMarks});
    if (!target)
        return;
    showProgress(target->path);
    m_exporter.exportPuzzles(target->path, collection,
                             indices ? std::move(*indices) : collection.allPuzzles(),
                             target->format);
}

void ExportFlow::exportSolutions()
{
    if (!canExport())
        return;
    //: A suggested file name. %1 is that of the open file.
    const QString suggestion = suggestedPath(tr("%1 solutions"));
    const auto target =
        FileDialogs::chooseTarget(&m_window, tr("Export Solutions"), suggestion, {Format::Sdm});
    if (!target)
        return;
    showProgress(target->path);
    m_exporter.exportSolutions(target->path);
}

bool ExportFlow::canExport()
{
    waitWhileBusy(m_loader);
    if (m_exporter.isBusy())
        m_notices.inform(tr("Another export is still running."));
    return !m_exporter.isBusy();
}

void ExportFlow::showProgress(const QString& path)
{
    m_notices.dismiss();
    m_notices.beginProgress(exportingTopic, tr("Exporting to %1…").arg(QFileInfo(path).fileName()),
                            [this] { m_exporter.cancel(); });
}

void ExportFlow::finish(const WriteResult& result)
{
    m_notices.dismiss(exportingTopic);
    const QString name = QFileInfo(result.file.path).fileName();
    if (result.status == WriteResult::Status::Written)
        m_notices.inform(tr("Exported to %1.").arg(name));
    else if (result.status == WriteResult::Status::WouldLose)
        m_notices.warn(tr("%1 is the open file. Export under another name.").arg(name));
    else if (result.status == WriteResult::Status::Failed)
        //: %1 is the name of a file, and %2 a whole sentence that says why.
        m_notices.warn(tr("Could not export to %1. %2").arg(name, result.cause));
}

QString ExportFlow::suggestedPath(const QString& pattern) const
{
    return FileDialogs::suggestedPath(m_document, m_recent.latestFolder(), pattern, "sdm");
}

} // namespace crosshatch::internal
