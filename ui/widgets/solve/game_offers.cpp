#include "ui/widgets/solve/game_offers.h"

#include <span>

namespace crosshatch::internal {
namespace {

constexpr auto gamesTopic = "games";
/// Continue a Game has all the unfinished ones.
constexpr std::size_t mostGamesOffered = 3;

} // namespace

GameOffers::GameOffers(Workbench& bench, NoticeBar& notices)
    : QObject(&notices)
    , m_bench(bench)
    , m_notices(notices)
{
    connect(&bench, &Workbench::changed, this, &GameOffers::follow);
}

void GameOffers::follow(const Workbench::Change& change)
{
    // A move shows which game the user wants. From a visitor there must still be a way back.
    if (!change.edited.empty() && !m_bench.games().showsVisitor())
        m_notices.dismiss(gamesTopic);
    const bool isPlayable = m_bench.mode() != Mode::Check && m_bench.allows(Mode::Solve);
    const std::optional subject =
        isPlayable ? std::optional(std::pair(m_bench.document().puzzleId(), m_bench.clues()))
                   : std::nullopt;
    if (std::exchange(m_subject, subject) == subject && !change.isNewPuzzle)
        return;
    m_notices.dismiss(gamesTopic);
    if (subject)
        offer();
}

void GameOffers::offer()
{
    const GameLinks& games = m_bench.games();
    const std::vector<StoredGame> others = games.alternatives();
    Notice notice{.text = tr("You have played this puzzle before. Each game is kept."),
                  .topic = gamesTopic};
    if (!games.origin().isBare()) {
        if (games.showsVisitor()) {
            notice.text = tr("This is your own game. The position that came with the puzzle stays "
                             "as it is.");
            notice.buttons = {{tr("Back to That Position"), [this] { m_bench.showGame({}); }}};
        } else if (!m_bench.game().id()) {
            notice.text = tr("This is the position that you opened or pasted. Your own game of the "
                             "puzzle is kept too.");
        }
    }
    for (const StoredGame& game :
         std::span(others).first(std::min(others.size(), mostGamesOffered)))
        notice.buttons.push_back(buttonFor(game));
    if (!notice.buttons.empty())
        m_notices.post(std::move(notice));
}

Notice::Button GameOffers::buttonFor(const StoredGame& game)
{
    const int left = Board(game.state.position).openCells().size();
    return {progressOf(game.state) == Progress::Finished
                ? tr("My Finished Game")
                : tr("My Game With %n Cell(s) to Go", nullptr, left),
            [this, id = game.id] { m_bench.showGame(id); }};
}

} // namespace crosshatch::internal
