#include "ui/widgets/files/file_actions.h"

#include "ui/widgets/files/file_dialogs.h"

#include <QDropEvent>
#include <QMainWindow>
#include <QMimeData>

namespace crosshatch::internal {

FileActions::FileActions(Document& document, GameLinks& games, Settings& settings,
                         const Actions& actions, NoticeBar& notices, QMainWindow& window)
    : QObject(&window)
    , m_document(document)
    , m_notices(notices)
    , m_window(window)
    , m_recent(new RecentFiles(settings, actions.recentMenu))
    , m_loading(document, notices)
    , m_dropping(document, notices)
    , m_context{document, games, m_loading.loader(), *m_recent, notices, window}
    , m_saving(m_context)
    , m_offers(document, games, notices, [this] { return m_saving.maybeDrop(); })
{
    onTrigger(actions.newFile, this, &FileActions::createNew);
    onTrigger(actions.open, this, &FileActions::chooseAndOpen);
    onTrigger(actions.append, this, &FileActions::chooseAndAppend);
    onTrigger(actions.save, &m_saving, &SaveFlow::save);
    onTrigger(actions.saveAs, &m_saving, &SaveFlow::saveAs);
    connect(&m_saving, &SaveFlow::reloadWanted, &m_loading, &LoadNotices::open);
    connect(m_recent, &RecentFiles::chosen, this, &FileActions::open);
    connect(&document, &Document::replaced, this, [this] {
        if (!m_document.file().path.isEmpty())
            m_recent->add(m_document.file().path);
    });
    connect(&document, &Document::fileChanged, this, &FileActions::updateTitle);
    connect(document.undoStack(), &QUndoStack::cleanChanged, this, &FileActions::updateTitle);
    connect(&document, &Document::fileChanged, this, &FileActions::notePuzzleCount);
    connect(document.undoStack(), &QUndoStack::cleanChanged, this, &FileActions::notePuzzleCount);
    updateTitle();
    window.setAcceptDrops(true);
    window.installEventFilter(this);
}

bool FileActions::maybeClose()
{
    if (!m_saving.maybeDrop())
        return false;
    m_offers.recovery().discard();
    return true;
}

bool FileActions::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return QObject::eventFilter(watched, event);
    auto* drop = static_cast<QDropEvent*>(event);
    if (const QMimeData* content = drop->mimeData();
        !content->hasText() && !content->hasHtml() && !content->hasImage())
        return false;
    // Accepting a move would have the source delete its file.
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (event->type() == QEvent::Drop)
        takeDrop(*drop->mimeData());
    return true;
}

bool FileActions::createNew()
{
    if (!m_saving.maybeDrop())
        return false;
    m_notices.dismiss();
    m_document.clear();
    return true;
}

bool FileActions::showOnItsOwn(const Grid& clues, const QString& undoText)
{
    const bool isUnfiledWork = m_document.file().path.isEmpty() && m_document.isModified();
    if (!isUnfiledWork && !createNew())
        return false;
    m_document.addKnownPuzzle(clues, undoText);
    return true;
}

bool FileActions::openAll(const QStringList& paths)
{
    if (!m_saving.maybeDrop())
        return false;
    m_loading.open(paths.front());
    m_loading.append(paths.mid(1));
    return true;
}

void FileActions::chooseAndOpen()
{
    const QString path = FileDialogs::chooseSource(&m_window, tr("Open"), m_recent->latestFolder());
    if (!path.isEmpty())
        open(path);
}

void FileActions::chooseAndAppend()
{
    const QString path =
        FileDialogs::chooseSource(&m_window, tr("Append File"), m_recent->latestFolder());
    if (!path.isEmpty())
        m_loading.append({path});
}

void FileActions::takeDrop(const QMimeData& dropped)
{
    if (const QStringList paths = filesIn(dropped); paths.empty())
        m_dropping.paste(dropped);
    else
        // Later, since the program that the files came from hangs until the drop has ended.
        QTimer::singleShot(0, this, [this, paths] { openAll(paths); });
}

void FileActions::updateTitle()
{
    // Qt shows the mark of unsaved changes in place of "[*]", and takes it twice as itself.
    const QString name = m_document.name().replace("[*]", "[*][*]");
    m_window.setWindowTitle(QStringLiteral("%1[*] – Crosshatch").arg(name));
    m_window.setWindowModified(m_document.isModified());
}

void FileActions::notePuzzleCount()
{
    const Collection& collection = m_document.collection();
    if (const StoredFile& file = m_document.file();
        !file.path.isEmpty() && file.wasReadWhole && !m_document.isModified())
        m_recent->setPuzzleCount(
            file.path, collection.puzzle(0).isPlaceholder() ? 0 : collection.puzzleCount());
}

} // namespace crosshatch::internal
