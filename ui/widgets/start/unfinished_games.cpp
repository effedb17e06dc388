#include "ui/widgets/start/unfinished_games.h"

#include <QFileInfo>
#include <QLocale>

namespace crosshatch::internal {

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

QString UnfinishedGames::placeOf(const StoredGame& game)
{
    const GameHome& home = game.home;
    if (home.path.isEmpty())
        return home.position.isBare() ? QString() : tr("From a position in no file");
    //: %1 is the name of a file, and %2 a number.
    return tr("%1, puzzle %2")
        .arg(QFileInfo(home.path).fileName(), QLocale().toString(home.index + 1));
}

QString UnfinishedGames::progressOf(const StoredGame& game)
{
    return tr("%n cell(s) to go", nullptr, Board(game.state.position).openCells().size());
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
        constexpr std::size_t gamesInMenu = 12;
        const std::size_t end = first + gamesInMenu;
        const std::vector<StoredGame> games = m_store.unfinishedGames(end + 1);
        for (std::size_t index = first; index < std::min(end, games.size()); ++index) {
            const StoredGame& game = games[index];
            const QString time =
                QLocale().toString(game.lastMove.toLocalTime(), QLocale::ShortFormat);
            QString text = placeOf(game);
            text += (text.isEmpty() ? "" : " · ") + progressOf(game);
            menu->addAction(text.replace(u'&', "&&").replace(u'\t', u' ') + u'\t' + time, this,
                            [this, id = game.id] { resume(id); });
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
    if (const std::optional<int> index = m_bench.games().findPuzzleOf(*game))
        m_bench.document().setCurrentIndex(*index);
    else if (!m_files.showOnItsOwn(id.clues, tr("continue a game")))
        return;
    m_bench.showGame(id);
}

} // namespace crosshatch::internal
