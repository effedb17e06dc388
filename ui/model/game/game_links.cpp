#include "ui/model/game/game_links.h"

#include "core/exact/solver.h"
#include "core/repair/slips.h"

#include <QRandomGenerator>

namespace crosshatch::internal {
namespace {

/// Whoever types over most of the clues is entering another puzzle.
bool isCorrectionOf(const Grid& corrected, const Grid& original)
{
    const CellSet kept = original.filledCells() - differingCells(original, corrected);
    return 2 * kept.size() > original.filledCells().size();
}

bool isBare(const Position& position)
{
    return position == Position{position.clues};
}

GameId randomGameId(const Grid& clues)
{
    return {clues, QString::number(QRandomGenerator::system()->generate64(), 36)};
}

GameSnapshot::Game copyFor(const ItemView& puzzle, const StoredGame& game)
{
    return {game.id, withClues(game.state, puzzle.clues().unpacked()).position};
}

} // namespace

GameLinks::GameLinks(Document& document, ProgressStore& store)
    : m_document(document)
    , m_store(store)
{
    connect(&document, &Document::replaced, this, [this] { m_links.clear(); });
    connect(&document, &Document::splitOff, this, [this](PuzzleId from, PuzzleId to) {
        if (auto link = m_links.extract(from))
            m_links[to] = {link.mapped().shown, link.mapped().own};
    });
}

std::optional<StoredGame> GameLinks::shownAt(int index) const
{
    const ItemView puzzle = puzzleAt(index);
    if (auto linked = gameFor(puzzle, linkOf(puzzle).shown);
        linked && (puzzle.hasGame() || showsUnasked(index, *linked)))
        return linked;
    for (const StoredGame& game : m_store.gamesOf(puzzle.clues().unpacked()))
        if (showsUnasked(index, game))
            return game;
    return std::nullopt;
}

Progress GameLinks::progressAt(int index) const
{
    const std::optional<StoredGame> game = shownAt(index);
    return game ? progressOf(game->state) : Progress::None;
}

std::optional<int> GameLinks::ownerOf(const StoredGame& game) const
{
    const Collection& collection = m_document.collection();
    for (const auto& [puzzle, link] : m_links)
        if (link.own == game.id) {
            const std::optional<int> index = collection.indexOf(puzzle);
            return index && gameFor(puzzleAt(*index), game.id) ? index : std::nullopt;
        }
    const GameHome& home = game.home;
    const bool isAtHome = home.index < collection.puzzleCount()
                          && puzzleAt(home.index).position() == home.position
                          && m_document.file().isAt(home.path);
    return isAtHome ? std::optional(home.index) : std::nullopt;
}

std::optional<int> GameLinks::findPuzzleOf(const StoredGame& game) const
{
    if (const std::optional<int> owner = ownerOf(game))
        return owner;
    const PackedGrid clues = PackedGrid::of(game.id.clues);
    std::optional<int> found;
    for (int index = 0; index < m_document.collection().puzzleCount(); ++index) {
        if (puzzleAt(index).clues() != clues)
            continue;
        if (puzzleAt(index).position() == game.home.position)
            return index;
        found = found.value_or(index);
    }
    return found;
}

bool GameLinks::showsVisitor() const
{
    const std::optional<StoredGame> game = shown();
    return game && linkOf(puzzleAt(m_document.currentIndex())).own != game->id;
}

std::vector<StoredGame> GameLinks::alternatives() const
{
    const std::optional<StoredGame> present = shown();
    std::vector<StoredGame> games = m_store.gamesOf(currentPuzzle().clues);
    std::erase_if(games, [&](const StoredGame& game) {
        return (present && present->id == game.id) || progressOf(game.state) == Progress::None;
    });
    return games;
}

void GameLinks::show(const std::optional<StoredGame>& game)
{
    const Position filed = currentPuzzle();
    m_links[m_document.puzzleId()].shown = game ? std::optional(game->id) : std::nullopt;
    if (!game || isOwnedByAnother(m_document.currentIndex(), *game))
        return;
    const bool goesOnFromIt = game->home.position == filed || game->state.position == filed;
    if (isBare(filed) ? ownerOf(*game).has_value() : goesOnFromIt)
        giveTo(m_document.puzzleId(), game->id);
}

StoredGame GameLinks::record(const Move& move)
{
    const int index = m_document.currentIndex();
    const Position filed = currentPuzzle();
    const std::optional<StoredGame> present = shown();
    if (present)
        show(present);
    // On corrected clues the game goes on as a new one, as the correction may yet be discarded.
    const bool goesOn = present && present->id.clues == filed.clues;
    const GameId id = goesOn ? present->id : present ? randomGameId(filed.clues) : newGameId();

    Link& link = m_links[m_document.puzzleId()];
    std::optional<GameHome> home;
    if (isBare(filed) || !showsVisitor()) {
        giveTo(m_document.puzzleId(), id);
        const bool isFiled = m_document.savedForms().hasClues(m_document.collection(), index);
        const QString path = isFiled ? m_document.file().path : QString();
        if (!goesOn || !path.isEmpty())
            home = {path, index, link.saved.clues == filed.clues ? link.saved : filed};
    }
    link.shown = id;
    m_store.record(id, move, home);
    return m_store.find(id).value();
}

GameSnapshot GameLinks::snapshot(Use use) const
{
    GameSnapshot games;
    for (const auto& [id, link] : m_links) {
        const std::optional<int> index = m_document.collection().indexOf(id);
        if (!index)
            continue;
        const ItemView puzzle = puzzleAt(*index);
        const std::optional<StoredGame> present = shownAt(*index);
        const bool isFree = present && !puzzle.hasGame() && !isOwnedByAnother(*index, *present);
        const bool takesShown =
            use == Use::Show
            || (isFree && (use == Use::SaveAs || present->id.clues != puzzle.clues().unpacked()));
        if (const auto game = takesShown ? present : gameFor(puzzle, link.own))
            games.add(id, copyFor(puzzle, *game));
    }
    for (const StoredGame& game : m_store.allGames()) {
        const std::optional<int> owner = ownerOf(game);
        if (owner && !puzzleAt(*owner).hasGame() && !m_links.contains(puzzleAt(*owner).id()))
            games.add(puzzleAt(*owner).id(), copyFor(puzzleAt(*owner), game));
        if (use == Use::Show ? !owner || isBare(game.home.position) : use == Use::SaveAs && !owner)
            games.addForBareClues({game.id, game.state.position});
    }
    return games;
}

void GameLinks::noteSaved(const QString& path, const std::vector<GameSnapshot::Placed>& games,
                          bool wereWritten)
{
    for (const auto& [index, puzzle, filed, game] : games) {
        const std::optional<StoredGame> stored = m_store.find(game.id);
        const Grid& clues = game.position.clues;
        if (!stored || solveExactly(clues).verdict != Verdict::Unique)
            continue;
        Link& link = m_links[puzzle];
        link.saved = wereWritten ? game.position : filed;
        const GameState corrected = withClues(stored->state, clues);
        const GameHome home{path, index, link.saved};
        const GameId id = clues == game.id.clues ? game.id : randomGameId(clues);
        id == game.id ? m_store.setHome(id, home)
                      : m_store.record(id, {corrected, corrected}, home);
        if (link.shown == game.id)
            link.shown = id;
        giveTo(puzzle, id);
    }
    emit relinked();
}

GameLinks::Link GameLinks::linkOf(const ItemView& puzzle) const
{
    const auto found = m_links.find(puzzle.id());
    return found == m_links.end() ? Link() : found->second;
}

std::optional<StoredGame> GameLinks::gameFor(const ItemView& puzzle,
                                             const std::optional<GameId>& id) const
{
    return id && isCorrectionOf(puzzle.clues().unpacked(), id->clues) ? m_store.find(*id)
                                                                      : std::nullopt;
}

/// A position is its own saved game, with that game's colours and time. Bare clues take any game
/// but one that goes on from another position in the same document.
bool GameLinks::showsUnasked(int index, const StoredGame& game) const
{
    const ItemView puzzle = puzzleAt(index);
    if (!puzzle.hasGame())
        return !isOwnedByAnother(index, game)
               || (isBare(game.home.position) && !puzzleAt(*ownerOf(game)).hasGame());
    const auto isShownElsewhere = [&](const auto& each) {
        return each.first != puzzle.id() && each.second.shown == game.id;
    };
    return game.state.position == puzzle.position() && !isOwnedByAnother(index, game)
           && std::ranges::none_of(m_links, isShownElsewhere);
}

bool GameLinks::isOwnedByAnother(int index, const StoredGame& game) const
{
    return linkOf(puzzleAt(index)).own != game.id && ownerOf(game).value_or(index) != index;
}

GameId GameLinks::newGameId() const
{
    const Position filed = currentPuzzle();
    const GameId first{filed.clues};
    return isBare(filed) && !m_store.find(first) ? first : randomGameId(filed.clues);
}

/// A game belongs to one puzzle at most.
void GameLinks::giveTo(PuzzleId puzzle, const GameId& id)
{
    for (auto& [other, link] : m_links)
        if (link.own == id)
            link.own.reset();
    m_links[puzzle].own = id;
}

} // namespace crosshatch::internal
