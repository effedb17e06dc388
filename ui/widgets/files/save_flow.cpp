#include "ui/widgets/files/save_flow.h"

#include "ui/widgets/files/file_dialogs.h"

#include <QDir>
#include <QPushButton>

namespace crosshatch::internal {
namespace {

constexpr auto savingTopic = "saving";
constexpr auto exportingTopic = "exporting";

QString fileNameOf(const QString& path)
{
    return QFileInfo(path).fileName();
}

void waitWhileBusy(const std::function<bool()>& isBusy)
{
    while (isBusy())
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents
                                        | QEventLoop::WaitForMoreEvents);
}

} // namespace

SaveFlow::SaveFlow(Document& document, const Loader& loader, RecentFiles& recent,
                   NoticeBar& notices, QWidget& window)
    : m_document(document)
    , m_loader(loader)
    , m_recent(recent)
    , m_notices(notices)
    , m_window(window)
    , m_saver(document)
    , m_exporter(document)
{
    connect(&m_saver, &Saver::finished, this, &SaveFlow::finishSaving);
    connect(&m_exporter, &Saver::finished, this, &SaveFlow::finishExport);
    connect(&m_saver, &Saver::progressed, this,
            [this](int percent) { m_notices.setProgress(savingTopic, percent); });
    connect(&m_exporter, &Saver::progressed, this,
            [this](int percent) { m_notices.setProgress(exportingTopic, percent); });
}

void SaveFlow::save()
{
    waitForReading();
    waitForSaving();
    const QString path = m_document.file().path;
    if (path.isEmpty())
        saveAs();
    else if (m_document.isModified() || !QFileInfo::exists(path))
        startSaving(path);
}

void SaveFlow::saveAs()
{
    const QString& path = m_document.file().path;
    saveUnder(path.isEmpty() ? suggestedPath("%1", "sdm") : path);
}

bool SaveFlow::maybeDrop()
{
    waitForSaving();
    if (!m_document.isModified())
        return true;
    QMessageBox box(&m_window);
    FileDialogs::prepareQuestion(box, tr("Save the changes to %1?").arg(m_document.name()),
                                 tr("They will be lost otherwise."));
    box.setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    if (answer != QMessageBox::Save)
        return answer == QMessageBox::Discard;
    save();
    waitForSaving();
    return !m_document.isModified();
}

bool SaveFlow::maybeStopExport()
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

void SaveFlow::exportPuzzles(std::optional<PuzzleIndices> indices)
{
    if (!canExport())
        return;
    // Indices name puzzles of this very collection, which a job could change behind the dialog.
    const Collection collection = m_document.collection();
    //: A suggested file name. %1 is that of the open file.
    const QString suggestion = suggestedPath(indices ? tr("%1 selection") : tr("%1 export"), "sdm");
    const auto target = FileDialogs::chooseTarget(
        &m_window, indices ? tr("Export Selection") : tr("Export"), suggestion,
        {Format::Sdm, Format::Sdk, Format::Ss, Format::PencilMarks});
    if (!target)
        return;
    showExportProgress(target->path);
    m_exporter.exportPuzzles(target->path, collection,
                             indices ? std::move(*indices) : collection.allPuzzles(),
                             target->format);
}

void SaveFlow::exportSolutions()
{
    if (!canExport())
        return;
    //: A suggested file name. %1 is that of the open file.
    const QString suggestion = suggestedPath(tr("%1 solutions"), "sdm");
    const auto target =
        FileDialogs::chooseTarget(&m_window, tr("Export Solutions"), suggestion, {Format::Sdm});
    if (!target)
        return;
    showExportProgress(target->path);
    m_exporter.exportSolutions(target->path);
}

void SaveFlow::saveUnder(const QString& suggestion)
{
    const auto target = FileDialogs::chooseTarget(&m_window, tr("Save As"), suggestion,
                                                  {Format::Sdm, Format::Sdk, Format::Ss});
    if (!target)
        return;
    waitForReading();
    waitForSaving();
    startSaving(target->path);
}

void SaveFlow::startSaving(const QString& path, Saver::IfChanged ifChanged)
{
    m_notices.dismiss();
    m_notices.beginProgress(savingTopic, tr("Saving %1…").arg(fileNameOf(path)),
                            [this] { m_saver.cancel(); });
    m_saver.save(path, ifChanged);
}

void SaveFlow::finishSaving(const WriteResult& result)
{
    m_notices.dismiss(savingTopic);
    const QString name = fileNameOf(result.file.path);
    switch (result.status) {
    case WriteResult::Status::Written:
        m_recent.add(result.file.path);
        tellWhatIsLeftOut(result);
        break;
    case WriteResult::Status::Failed:
        //: %1 is the name of a file, and %2 a whole sentence that says why.
        m_notices.post({tr("Could not save %1. %2").arg(name, result.cause),
                        Notice::Tone::Warning,
                        {{tr("Save As…"), [this] { saveAs(); }}}});
        break;
    case WriteResult::Status::ChangedOnDisk:
        askAboutChangedFile(result.file.path);
        break;
    case WriteResult::Status::WouldLose:
        m_notices.warn((m_document.file().wasReadWhole
                            ? tr("The layout of %1 cannot take these changes without losing "
                                 "something. Choose a new name.")
                            : tr("Only a part of %1 was read, and saving would lose the rest. "
                                 "Choose a new name."))
                           .arg(name));
        saveUnder(pathForCopy());
        break;
    case WriteResult::Status::Cancelled:
        break;
    }
}

void SaveFlow::tellWhatIsLeftOut(const WriteResult& result)
{
    const QString name = fileNameOf(result.file.path);
    QStringList lines;
    if (result.lacksText)
        lines << tr("%1 holds just the puzzles, without titles, notes or unreadable lines.")
                     .arg(name);
    if (result.lacksProgress)
        lines << tr("Entries or pencil marks were left out of %1. A new .sdk file can hold them.")
                     .arg(name);
    if (!lines.empty())
        m_notices.inform(lines.join(u'\n'));
}

void SaveFlow::askAboutChangedFile(const QString& path)
{
    QMessageBox box(&m_window);
    FileDialogs::prepareQuestion(
        box, tr("Another program has changed %1.").arg(fileNameOf(path)),
        tr("Overwriting it would lose those changes, and reloading it would lose yours."));
    QPushButton* copy = box.addButton(tr("Save &As…"), QMessageBox::AcceptRole);
    const QPushButton* overwrite = box.addButton(tr("&Overwrite"), QMessageBox::DestructiveRole);
    const QPushButton* reload = box.addButton(tr("&Reload"), QMessageBox::DestructiveRole);
    box.addButton(QMessageBox::Cancel);
    box.setDefaultButton(copy);
    box.exec();
    if (box.clickedButton() == copy)
        saveUnder(pathForCopy());
    else if (box.clickedButton() == overwrite)
        startSaving(path, Saver::IfChanged::Overwrite);
    else if (box.clickedButton() == reload)
        emit reloadWanted(path);
}

bool SaveFlow::canExport()
{
    waitForReading();
    if (m_exporter.isBusy())
        m_notices.inform(tr("Another export is still running."));
    return !m_exporter.isBusy();
}

void SaveFlow::showExportProgress(const QString& path)
{
    m_notices.dismiss();
    m_notices.beginProgress(exportingTopic, tr("Exporting to %1…").arg(fileNameOf(path)),
                            [this] { m_exporter.cancel(); });
}

void SaveFlow::finishExport(const WriteResult& result)
{
    m_notices.dismiss(exportingTopic);
    const QString name = fileNameOf(result.file.path);
    if (result.status == WriteResult::Status::Written)
        m_notices.inform(tr("Exported to %1.").arg(name));
    else if (result.status == WriteResult::Status::WouldLose)
        m_notices.warn(tr("%1 is the open file. Export under another name.").arg(name));
    else if (result.status == WriteResult::Status::Failed)
        //: %1 is the name of a file, and %2 a whole sentence that says why.
        m_notices.warn(tr("Could not export to %1. %2").arg(name, result.cause));
}

void SaveFlow::waitForSaving() const
{
    waitWhileBusy([this] { return m_saver.isBusy(); });
}

void SaveFlow::waitForReading() const
{
    waitWhileBusy([this] { return m_loader.isBusy(); });
}

QString SaveFlow::suggestedPath(const QString& pattern, const QString& extension) const
{
    const QString& path = m_document.file().path;
    const QDir folder(path.isEmpty() ? m_recent.latestFolder() : QFileInfo(path).path());
    return folder.filePath(pattern.arg(QFileInfo(m_document.name()).completeBaseName()) + u'.'
                           + extension);
}

QString SaveFlow::pathForCopy() const
{
    // Of the formats that are written, only .sdk has room for all entries and notes.
    const auto& blocks = m_document.collection().blocks();
    const bool hasProgress = std::ranges::any_of(blocks, [](const Collection::StoredBlock& stored) {
        return !stored.block->progress.empty();
    });
    const QString& path = m_document.file().path;
    const QString usual = formatNamedBy(path) ? QFileInfo(path).suffix() : "sdm";
    //: A suggested file name. %1 is that of the open file.
    return suggestedPath(tr("%1 edited"), hasProgress ? "sdk" : usual);
}

} // namespace crosshatch::internal
