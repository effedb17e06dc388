#include "ui/widgets/files/save_flow.h"

#include "ui/widgets/files/file_dialogs.h"
#include "ui/widgets/files/waiting.h"

#include <QFileInfo>
#include <QPushButton>

namespace crosshatch::internal {
namespace {

constexpr auto savingTopic = "saving";

} // namespace

SaveFlow::SaveFlow(Document& document, const Loader& loader, RecentFiles& recent,
                   NoticeBar& notices, QWidget& window)
    : m_document(document)
    , m_loader(loader)
    , m_recent(recent)
    , m_notices(notices)
    , m_window(window)
    , m_saver(document)
{
    connect(&m_saver, &Saver::finished, this, &SaveFlow::finishSaving);
    connect(&m_saver, &Saver::progressed, this,
            [this](int percent) { m_notices.setProgress(savingTopic, percent); });
}

void SaveFlow::save()
{
    waitWhileBusy(m_loader);
    waitWhileBusy(m_saver);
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
    waitWhileBusy(m_saver);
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
    m_hasLeftOut = false;
    save();
    waitWhileBusy(m_saver);
    // What the file could not hold stays until the user has read the notice, and asks again.
    return !m_document.isModified() && !m_hasLeftOut;
}

void SaveFlow::saveUnder(const QString& suggestion)
{
    const auto target = FileDialogs::chooseTarget(&m_window, tr("Save As"), suggestion,
                                                  {Format::Sdm, Format::Sdk, Format::Ss});
    if (!target)
        return;
    waitWhileBusy(m_loader);
    waitWhileBusy(m_saver);
    startSaving(target->path);
}

void SaveFlow::startSaving(const QString& path, Saver::IfChanged ifChanged)
{
    m_notices.dismiss();
    m_notices.beginProgress(savingTopic, tr("Saving %1…").arg(QFileInfo(path).fileName()),
                            [this] { m_saver.cancel(); });
    m_saver.save(path, ifChanged);
}

void SaveFlow::finishSaving(const WriteResult& result)
{
    m_notices.dismiss(savingTopic);
    const QString name = QFileInfo(result.file.path).fileName();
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
    const QString name = QFileInfo(result.file.path).fileName();
    QStringList lines;
    if (result.lacksText)
        lines << tr("%1 holds just the puzzles, without titles, notes or unreadable lines.")
                     .arg(name);
    if (result.lacksGames)
        lines << tr("Entries or pencil marks were left out of %1. A new .sdk file can hold them.")
                     .arg(name);
    m_hasLeftOut = !lines.empty();
    if (m_hasLeftOut)
        m_notices.inform(lines.join(u'\n'));
}

void SaveFlow::askAboutChangedFile(const QString& path)
{
    QMessageBox box(&m_window);
    FileDialogs::prepareQuestion(
        box, tr("Another program has changed %1.").arg(QFileInfo(path).fileName()),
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

QString SaveFlow::suggestedPath(const QString& pattern, const QString& extension) const
{
    return FileDialogs::suggestedPath(m_document, m_recent.latestFolder(), pattern, extension);
}

QString SaveFlow::pathForCopy() const
{
    // Of the formats that are written, only .sdk has room for all entries and notes.
    const auto& blocks = m_document.collection().blocks();
    const bool hasGame = std::ranges::any_of(
        blocks, [](const Collection::StoredBlock& stored) { return !stored.block->games.empty(); });
    const QString& path = m_document.file().path;
    const QString usual = formatNamedBy(path) ? QFileInfo(path).suffix() : "sdm";
    //: A suggested file name. %1 is that of the open file.
    return suggestedPath(tr("%1 edited"), hasGame ? "sdk" : usual);
}

} // namespace crosshatch::internal
