#include "ui/widgets/start/new_games.h"

#include "core/drill/drill.h"
#include "core/generate/generator.h"

#include <QRandomGenerator>

namespace crosshatch::internal {
namespace {

constexpr auto newGameTopic = "new game";

std::optional<Grid> puzzleOf(const Recipe& recipe, const std::stop_token& stop)
{
    return generatePuzzle(recipe, QRandomGenerator::global()->generate64(), stop);
}

Recipe recipeOf(Level level)
{
    return {.level = level, .symmetry = Symmetry::Rotate180};
}

Recipe recipeLasting(int minutes)
{
    return {.symmetry = Symmetry::Rotate180, .minutes = minutes};
}

} // namespace

NewGames::NewGames(Workbench& bench, FileActions& files, const Actions& actions, QObject* parent)
    : QObject(parent)
    , m_bench(bench)
    , m_files(files)
    , m_actions(actions)
{
    const auto bind = [this](const QAction* action, const Recipe& recipe) {
        onTrigger(action, this, [this, recipe] { start(recipe); });
    };
    bind(actions.gentleGame, Recipe::gentle());
    for (int level = 0; level < levelCount; ++level)
        bind(actions.games[level], recipeOf(static_cast<Level>(level)));
    for (const auto& [action, minutes] : actions.timedGames)
        bind(action, recipeLasting(minutes));
    onTrigger(actions.nextGame, this, &NewGames::startNext);

    connect(&bench.document(), &Document::replaced, this, &NewGames::cancel);
    connect(&bench, &Workbench::changed, this, &NewGames::refreshNext);
    connect(actions.nextPuzzle, &QAction::enabledChanged, this, &NewGames::refreshNext);
    refreshNext();
}

void NewGames::startFor(const Lesson& lesson)
{
    // It takes a few milliseconds, and so need not heed a stop.
    start([&lesson](const std::stop_token& /*stop*/) {
        Random random(QRandomGenerator::global()->generate64());
        return wholePuzzleFor(lesson, random);
    });
}

void NewGames::start(const Recipe& recipe)
{
    start(std::bind_front(puzzleOf, recipe), recipe.minutes);
}

void NewGames::start(const PuzzleMaker& makePuzzle, std::optional<int> minutes)
{
    cancel();
    m_files.context().notices.beginProgress(newGameTopic, tr("Making a puzzle…"),
                                            [this] { cancel(); });
    m_jobs.start([this, makePuzzle, minutes](const Job& job) {
        job.post([this, minutes, puzzle = makePuzzle(job.stopToken())] {
            m_files.context().notices.dismiss(newGameTopic);
            if (puzzle && m_files.showOnItsOwn(*puzzle, tr("new game"))) {
                m_minutes = minutes;
                m_lastGame = *puzzle;
                m_bench.choose(Mode::Solve);
                m_bench.game().begin();
                emit started();
            }
        });
    });
}

void NewGames::startNext()
{
    if (m_actions.nextPuzzle->isEnabled())
        return m_actions.nextPuzzle->trigger();
    if (m_minutes && m_lastGame == m_bench.clues())
        return start(recipeLasting(*m_minutes));
    start([clues = m_bench.clues()](const std::stop_token& stop) {
        const Level level = rate(clues, anyDifficulty, stop).value_or(Rating()).level;
        const bool isGentle =
            level == Level::Easy && clues.filledCells().size() >= fewestGentleClues;
        return puzzleOf(isGentle ? Recipe::gentle() : recipeOf(level), stop);
    });
}

void NewGames::cancel()
{
    m_jobs.cancel();
    m_files.context().notices.dismiss(newGameTopic);
}

void NewGames::refreshNext()
{
    QAction* next = m_actions.nextGame;
    next->setEnabled(m_bench.showsRecap());
    next->setIconText(m_actions.nextPuzzle->isEnabled() ? m_actions.nextPuzzle->iconText()
                                                        : next->text());
}

} // namespace crosshatch::internal
