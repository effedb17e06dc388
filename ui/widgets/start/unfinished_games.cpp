#include "ui/widgets/start/unfinished_games.h"

#include "ui/widgets/start/examples.h"

#include <QFileInfo>
#include <QLocale>

namespace crosshatch::internal {
namespace {

constexpr std::size_t gamesInMenu = 12;

} // namespace

UnfinishedGames::UnfinishedGames(Workbench& bench, FileActions& files, QMenu* menu, QObject* parent)
    : QObject(parent)
    , m_bench(bench)
    , m_store(bench.games().store())
    , m_files(files)
{
    fillWhenOpened(menu, 0);
    const Loader* loader = &files.context().loader;
    connect(loader, &Loader::busyChanged, this, [this](bool beginsAnother) {
        if (beginsAnother)
            m_awaited.reset();
    });
    connect(loader, &Loader::finished, this, [this] {
        if (const std::optional<GameId> id = std::exchange(m_awaited, std::nullopt))
            showInDocumentOrAlone(*id);
    });
}

std::optional<StoredGame> UnfinishedGames::latest() const
{
    const std::vector<StoredGame> games = m_store.unfinishedGames(1);
    return games.empty() ? std::nullopt : std::optional(games.front());
}

QString UnfinishedGames::describe(const StoredGame& game)
{
    const GameHome& home = game.home;
    QStringList parts;
    if (!home.path.isEmpty())
        //: %1 is the name of a file, and %2 a number.
        parts << tr("%1, puzzle %2")
                     .arg(QFileInfo(home.path).fileName(), QLocale().toString(home.index + 1));
    else
        parts << (home.position.isBare() ? tr("In no file") : tr("From a position in no file"));
    parts << tr("%n cell(s) to go", nullptr, Board(game.state.position).openCells().size());
    return parts.join(" · ");
}

void UnfinishedGames::resume(const GameId& id)
{
    const std::optional<StoredGame> game = m_store.find(id);
    if (!game)
        return;
    const QString& path = game->home.path;
    const bool isInOtherFile = QFileInfo(path).isFile() && !m_bench.document().file().isAt(path);
    if (!isInOtherFile || m_bench.games().ownerIndexOf(*game)) {
        if (m_files.context().waitForLoader())
            showInDocumentOrAlone(id);
    } else if (m_files.open(path)) {
        m_awaited = id;
    }
}

void UnfinishedGames::fillWhenOpened(QMenu* menu, std::size_t first)
{
    connect(menu, &QMenu::aboutToShow, this, [this, menu, first] {
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        menu->clear();
        const std::size_t end = first + gamesInMenu;
        const std::vector<StoredGame> games = m_store.unfinishedGames(end + 1);
        for (std::size_t index = first; index < std::min(end, games.size()); ++index) {
            const StoredGame& game = games[index];
            const QString time =
                QLocale().toString(game.lastMove.toLocalTime(), QLocale::ShortFormat);
            menu->addAction(describe(game).replace(u'&', "&&").replace(u'\t', u' ') + u'\t' + time,
                            this, [this, id = game.id] { resume(id); });
        }
        if (games.size() > end)
            fillWhenOpened(menu->addMenu(tr("Older Games")), end);
        if (menu->isEmpty())
            menu->addAction(tr("No Unfinished Games"))->setEnabled(false);
    });
}

void UnfinishedGames::showInDocumentOrAlone(const GameId& id)
{
    const std::optional<StoredGame> game = m_store.find(id);
    if (!game)
        return;
    Document& document = m_bench.document();
    if (const std::optional<int> index = m_bench.games().findPuzzleOf(*game))
        document.setCurrentIndex(*index);
    else if (document.file().path.isEmpty() || m_files.createNew())
        addKnownPuzzle(document, id.clues, tr("continue a game"));
    else
        return;
    m_bench.showGame(id);
}

} // namespace crosshatch::internal
