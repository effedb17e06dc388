#include "ui/widgets/start/unfinished_games.h"

#include "ui/widgets/start/examples.h"

#include <QFileInfo>
#include <QLocale>

namespace crosshatch::internal {
namespace {

/// "CLUES INDEX PATH" for each game that was played in a file, the latest first.
const Setting<QStringList> gamePlacesSetting{"games/places"};
constexpr int mostGamesListed = 12;

} // namespace

UnfinishedGames::UnfinishedGames(Workbench& bench, ProgressStore& store, Settings& settings,
                                 QMenu* menu, QObject* parent)
    : QObject(parent)
    , m_bench(bench)
    , m_store(store)
    , m_settings(settings)
{
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fill(menu); });
    connect(&bench, &Workbench::changed, this, &UnfinishedGames::rememberCurrentGame);
    for (auto signal : {&Document::fileChanged, &Document::extended})
        // Queued, as the document's other listeners must first hear of the file.
        connect(&bench.document(), signal, this, &UnfinishedGames::seekAwaitedGame,
                Qt::QueuedConnection);
    connect(&bench.document(), &Document::fileChanged, this, &UnfinishedGames::rememberCurrentGame);
}

std::optional<ProgressStore::UnfinishedGame> UnfinishedGames::latest() const
{
    const auto games = m_store.unfinishedGames(1);
    return games.empty() ? std::nullopt : std::optional(games.front());
}

QString UnfinishedGames::describe(const Position& game) const
{
    QString left = tr("%n cell(s) to go", nullptr, Board(game).openCells().size());
    const std::optional<Place> place = placeOf(game.clues);
    if (!place)
        return left;
    //: %1 is the name of a file, %2 a number, and %3 a phrase such as "12 cells to go"
    return tr("%1, puzzle %2 · %3")
        .arg(QFileInfo(place->path).fileName(), QLocale().toString(place->index + 1), left);
}

void UnfinishedGames::resume(const Grid& clues)
{
    m_awaited = placeOf(clues);
    if (m_bench.clues() == clues) {
        m_awaited.reset();
        m_bench.choose(Mode::Solve);
    } else if (!m_awaited || !QFileInfo(m_awaited->path).isFile()) {
        addToDocument(clues);
    } else if (m_awaited->path == m_bench.document().file().path) {
        seekAwaitedGame();
    } else {
        // If the file cannot be opened any more, asking again gives the puzzle on its own.
        store({clues});
        emit fileWanted(m_awaited->path);
    }
}

void UnfinishedGames::fill(QMenu* menu)
{
    menu->clear();
    for (const ProgressStore::UnfinishedGame& game : m_store.unfinishedGames(mostGamesListed)) {
        const QString words = describe(game.position).replace(u'&', "&&").replace(u'\t', u' ');
        menu->addAction(words + u'\t' + QLocale().toString(game.lastMove, QLocale::ShortFormat),
                        this, [this, clues = game.position.clues] { resume(clues); });
    }
    if (menu->isEmpty())
        menu->addAction(tr("No Unfinished Games"))->setEnabled(false);
}

std::optional<UnfinishedGames::Place> UnfinishedGames::placeOf(const Grid& clues) const
{
    for (const QString& line : m_settings.get(gamePlacesSetting))
        if (line.section(u' ', 0, 0).toStdString() == clues.toSdm())
            return Place{clues, std::max(0, line.section(u' ', 1, 1).toInt()),
                         line.section(u' ', 2)};
    return std::nullopt;
}

void UnfinishedGames::store(const Place& place)
{
    m_remembered = place;
    const QString sdm = QString::fromStdString(place.clues.toSdm());
    QStringList lines = m_settings.get(gamePlacesSetting);
    lines.removeIf([&sdm](const QString& line) { return line.startsWith(sdm); });
    if (!place.path.isEmpty())
        lines.prepend(QStringList{sdm, QString::number(place.index), place.path}.join(u' '));
    m_settings.set(gamePlacesSetting, lines.mid(0, 2 * qsizetype{mostGamesListed}));
}

void UnfinishedGames::rememberCurrentGame()
{
    const Document& document = m_bench.document();
    const Place place{m_bench.clues(), document.currentIndex(), document.file().path};
    if (m_bench.puzzleState() == PuzzleState::InPlay && !place.path.isEmpty()
        && place != m_remembered)
        store(place);
}

void UnfinishedGames::seekAwaitedGame()
{
    Document& document = m_bench.document();
    if (!m_awaited || document.file().path != m_awaited->path)
        return;
    const Collection& collection = document.collection();
    const auto isAt = [&](int index) {
        return index < collection.puzzleCount()
               && collection.puzzle(index).position().clues == m_awaited->clues;
    };
    int index = m_awaited->index;
    if (!isAt(index)) {
        if (!document.file().wasReadWhole)
            return;
        // The file has changed since, and the puzzle may have moved in it, or gone.
        for (index = 0; index < collection.puzzleCount() && !isAt(index);)
            ++index;
    }
    if (index == collection.puzzleCount()) {
        addToDocument(Grid(m_awaited->clues));
        return;
    }
    m_awaited.reset();
    document.setCurrentIndex(index);
}

void UnfinishedGames::addToDocument(const Grid& clues)
{
    m_awaited.reset();
    addKnownPuzzle(m_bench.document(), clues, tr("continue a game"));
}

} // namespace crosshatch::internal
