#include "ui/widgets/files/save_flow.h"

#include "ui/model/files/text_writer.h"
#include "ui/widgets/common/questions.h"
#include "ui/widgets/files/file_dialogs.h"
#include "ui/widgets/files/waiting.h"

#include <QFileInfo>
#include <QPushButton>

namespace crosshatch::internal {
namespace {

constexpr auto savingTopic = "saving";
constexpr auto titlesTopic = "titles";

} // namespace

SaveFlow::SaveFlow(const FileContext& context)
    : m_context(context)
    , m_document(context.document)
    , m_notices(context.notices)
    , m_saver(context.document, context.games)
{
    connect(&m_saver, &Saver::finished, this, &SaveFlow::finishSaving);
    connect(&m_saver, &Saver::progressed, this,
            [this](int percent) { m_notices.setProgress(savingTopic, percent); });
    connect(&m_document, &Document::replaced, this, [this] {
        m_hasOfferedTitledList = false;
        m_notices.dismiss(titlesTopic);
    });
    for (auto signal : {&Document::retitled, &Document::rearranged})
        connect(&m_document, signal, this, &SaveFlow::offerTitledList);
    connect(&m_document, &Document::puzzleEdited, this, &SaveFlow::offerTitledList);
}

void SaveFlow::save()
{
    if (!m_context.waitForLoader() || !waitForSaver())
        return;
    if (const QString path = m_document.file().path; path.isEmpty())
        saveAs();
    else
        startSaving(path);
}

void SaveFlow::saveAs()
{
    const QString& path = m_document.file().path;
    saveUnder(path.isEmpty() ? m_context.suggestedPath("%1", fittingExtension()) : path);
}

bool SaveFlow::maybeDrop()
{
    if (!waitForSaver())
        return false;
    if (!m_document.isModified() || m_document.holdsNothing())
        return true;
    const bool needsOtherFile = m_partlySaved == m_document.revision();
    QMessageBox box(&m_context.window);
    if (needsOtherFile)
        prepareQuestion(
            box, tr("Save the titles, entries or pencil marks in another file?"),
            tr("%1 has no room for them, and they will be lost otherwise.").arg(m_document.name()));
    else
        prepareQuestion(box, tr("Save the changes to %1?").arg(m_document.name()),
                        tr("They will be lost otherwise."));
    box.setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    if (answer != QMessageBox::Save)
        return answer == QMessageBox::Discard;
    needsOtherFile ? saveUnder(m_context.suggestedPath("%1", fittingExtension())) : save();
    return waitForSaver() && !m_document.isModified();
}

bool SaveFlow::waitForSaver()
{
    if (waitFor(m_saver, tr("Saving…"), m_context.window))
        return true;
    m_saver.cancel();
    return false;
}

void SaveFlow::saveUnder(const QString& suggestion)
{
    const auto target = FileDialogs::chooseTarget(
        &m_context.window, tr("Save As"), suggestion, [](const FormatInfo& info) {
            return info.ownsExtension() || info.format == Format::TitledList;
        });
    if (target && m_context.waitForLoader() && waitForSaver())
        startSaving(target->path);
}

void SaveFlow::startSaving(const QString& path, Saver::IfTaken ifTaken)
{
    if (ifTaken == Saver::IfTaken::Stop && m_document.file().isAt(path)
        && !askAboutTypedOverPuzzles())
        return;
    m_ifTaken = ifTaken;
    m_notices.dismiss();
    m_notices.dismiss(titlesTopic);
    m_notices.beginProgress(savingTopic, tr("Saving %1…").arg(QFileInfo(path).fileName()),
                            [this] { m_saver.cancel(); });
    m_saver.save(path, ifTaken);
}

void SaveFlow::finishSaving(const WriteResult& result)
{
    m_notices.dismiss(savingTopic);
    const QString name = QFileInfo(result.file.path).fileName();
    switch (result.status) {
    case WriteResult::Status::Written:
    case WriteResult::Status::Unchanged:
        m_context.recent.add(result.file.path);
        reportSaved(result);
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
    case WriteResult::Status::Taken:
        if (const auto answer = m_context.askAboutTakenFile(result, true);
            answer != Saver::IfTaken::Stop)
            startSaving(result.file.path, answer);
        break;
    case WriteResult::Status::WouldLose:
        askForNewName(result);
        break;
    case WriteResult::Status::Cancelled:
        break;
    }
}

void SaveFlow::offerTitledList()
{
    const StoredFile& file = m_document.file();
    if (m_hasOfferedTitledList || file.path.isEmpty() || !m_document.collection().hasTitles()
        || (file.format ? infoOf(*file.format).holdsTitles()
                        : holdsTitles(file.path, m_document.collection())))
        return;
    m_hasOfferedTitledList = true;
    const auto saveAsList = [this] { saveUnder(m_context.suggestedPath("%1", "txt")); };
    m_notices.post(
        {.text = tr("%1 has no place for titles, as other programs need it plain. A .txt list has.")
                     .arg(m_document.name()),
         .buttons = {{tr("Save With Titles…"), saveAsList}},
         .topic = titlesTopic});
}

bool SaveFlow::askAboutTypedOverPuzzles()
{
    const std::vector<SavedForms::TypedOver> puzzles = m_document.typedOver();
    const int count = static_cast<int>(puzzles.size());
    if (count == 0)
        return true;
    QString text = tr("You have changed many clues of puzzle %L1.").arg(puzzles.front().index + 1);
    QString detail =
        tr("Add it as a new puzzle to keep the old one too. Replace deletes the old one from %1.");
    QString add = tr("&Add as a New Puzzle");
    if (count > 1) {
        text = tr("You have changed many clues of %Ln puzzle(s).", nullptr, count);
        detail = tr("Add them as new puzzles to keep the old ones too. Replace deletes the old "
                    "ones from %1.");
        add = tr("&Add as New Puzzles");
    }
    const AddOrReplace answer =
        askAddOrReplace(&m_context.window, text, detail.arg(m_document.name()), add);
    if (answer == AddOrReplace::Add)
        m_document.keepTypedOverPuzzles();
    return answer != AddOrReplace::Cancel;
}

void SaveFlow::reportSaved(const WriteResult& result)
{
    m_partlySaved = result.lacksWork() ? std::optional(m_document.revision()) : std::nullopt;
    QStringList lines = FileContext::remarksOn(result);
    const QString extension = fittingExtension();
    Notice notice{.topic = result.lacksWork() ? titlesTopic : ""};
    if (result.lacksWork())
        notice.buttons.push_back(
            {extension == "sdk" ? tr("Save as .sdk…") : tr("Save With Titles…"),
             [this, extension] { saveUnder(m_context.suggestedPath("%1", extension)); }});
    if (m_context.games.showsVisitor() && formatNamedBy(result.file.path) == Format::Sdk) {
        lines << tr(
            "The game on the board belongs to another puzzle or file, so it was not written. "
            "Crosshatch remembers it.");
        const auto add = [this, game = m_context.games.shown()->state.position] {
            m_document.addPuzzles({game}, Document::tr("add as a new puzzle"));
        };
        notice.buttons.push_back({tr("Add It as a New Puzzle"), add});
    }
    notice.text = lines.join(u'\n');
    if (!lines.empty())
        m_notices.post(std::move(notice));
}

void SaveFlow::askForNewName(const WriteResult& refused)
{
    const QString& refusedPath = refused.file.path;
    QString text = tr("The layout of %1 cannot take these changes without losing something. "
                      "Choose a new name.");
    const bool isOwnFile = m_document.file().isAt(refusedPath);
    if (!isOwnFile && m_ifTaken != Saver::IfTaken::Add)
        text = tr("Crosshatch can read files like %1, but cannot write them. Choose a new name.");
    else if (isOwnFile && !m_document.file().wasReadWhole)
        text = tr("Only a part of %1 was read, and saving would lose the rest. Choose a new name.");
    m_notices.warn(refused.gamesLeftOut.fromPuzzle ? FileContext::needsCandidates(refused)
                                                   : text.arg(QFileInfo(refusedPath).fileName()));
    saveUnder(pathForCopy());
}

void SaveFlow::askAboutChangedFile(const QString& path)
{
    QMessageBox box(&m_context.window);
    prepareQuestion(
        box, tr("Another program has changed %1.").arg(QFileInfo(path).fileName()),
        m_document.isModified()
            ? tr("Overwriting it would lose those changes, and reloading it would lose yours.")
            : tr("Overwriting it would lose those changes. Crosshatch remembers your games in any "
                 "case."));
    QPushButton* copy = box.addButton(tr("Save &As…"), QMessageBox::AcceptRole);
    const QPushButton* overwrite = box.addButton(tr("&Overwrite"), QMessageBox::DestructiveRole);
    const QPushButton* reload = box.addButton(tr("&Reload"), QMessageBox::DestructiveRole);
    box.addButton(QMessageBox::Cancel);
    box.setDefaultButton(copy);
    box.exec();
    if (box.clickedButton() == copy)
        saveUnder(pathForCopy());
    else if (box.clickedButton() == overwrite)
        startSaving(path, Saver::IfTaken::Replace);
    else if (box.clickedButton() == reload)
        emit reloadWanted(path);
}

QString SaveFlow::fittingExtension() const
{
    // Of the formats that are written, only .sdk has room for all entries and pencil marks.
    const auto& blocks = m_document.collection().blocks();
    const bool hasGame = std::ranges::any_of(
        blocks, [](const Collection::StoredBlock& stored) { return !stored.block->games.empty(); });
    const QString& path = m_document.file().path;
    QString usual = formatNamedBy(path) ? QFileInfo(path).suffix() : "sdm";
    if (m_document.collection().hasTitles() && formatNamedBy(path) != Format::Sdk)
        usual = "txt";
    return hasGame ? "sdk" : usual;
}

QString SaveFlow::pathForCopy() const
{
    //: A suggested file name. %1 is that of the open file.
    return m_context.suggestedPath(tr("%1 edited"), fittingExtension());
}

} // namespace crosshatch::internal
