#include "tests/model/session_rig.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "ui/model/listing/repeats.h"

#include <QRandomGenerator>

namespace crosshatch::internal {
namespace {

/// Whether `holder` has the clues of `work`, every entry, and every mark.
bool covers(const Position& holder, const Position& work)
{
    return holder.clues == work.clues
           && std::ranges::all_of(
               work.entries.filledCells(),
               [&](Cell cell) { return holder.entries[cell] == work.entries[cell]; })
           && std::ranges::all_of(CellSet::all(), [&](Cell cell) {
                  return holder.notes[cell].contains(work.notes[cell]);
              });
}

bool isAmong(const Position& work, const std::vector<Position>& holders)
{
    return std::ranges::any_of(holders, [&](const Position& each) { return covers(each, work); });
}

/// Does everyday errands at random, takes the default answer to every question but that about
/// unsaved changes, and keeps its own account of what must not be lost.
class RandomUser {
public:
    explicit RandomUser(quint32 seed)
        : m_random(seed)
    {
        for (Grid& puzzle : m_puzzles)
            puzzle = newPuzzle();
        for (const QString& file : m_files) {
            writePositions(file, {somePosition(), somePosition(), somePosition()});
            m_filed[file] = positionsInFile(file);
        }
        m_run.emplace(m_home.path());
    }

    QStringList diary;

    /// Returns what is wrong afterwards, or nothing.
    QString act()
    {
        using Errand = std::pair<const char*, void (RandomUser::*)()>;
        static constexpr std::array errands{Errand{"open", &RandomUser::open},
                                            Errand{"paste", &RandomUser::paste},
                                            Errand{"type", &RandomUser::typeNew},
                                            Errand{"type over", &RandomUser::typeOver},
                                            Errand{"correct", &RandomUser::correct},
                                            Errand{"play", &RandomUser::play},
                                            Errand{"play", &RandomUser::play},
                                            Errand{"play", &RandomUser::play},
                                            Errand{"slip", &RandomUser::slip},
                                            Errand{"take offer", &RandomUser::switchGame},
                                            Errand{"page", &RandomUser::turnPage},
                                            Errand{"duplicate", &RandomUser::duplicate},
                                            Errand{"tidy", &RandomUser::removeRepeats},
                                            Errand{"remove", &RandomUser::remove},
                                            Errand{"save", &RandomUser::save},
                                            Errand{"save as", &RandomUser::saveAs},
                                            Errand{"restart", &RandomUser::restart},
                                            Errand{"crash", &RandomUser::crash},
                                            Errand{"mark", &RandomUser::mark},
                                            Errand{"continue", &RandomUser::continueGame},
                                            Errand{"clear and paste", &RandomUser::clearAndPaste}};
        const auto& [name, errand] = errands.at(upTo(errands.size()));
        diary << name;
        (this->*errand)();
        checkAccount();
        return m_fault;
    }

private:
    int upTo(std::size_t end) { return m_random.bounded(static_cast<int>(end)); }
    Cell oneOf(CellSet cells) { return *std::next(cells.begin(), upTo(cells.size())); }
    Document& document() { return m_run->document; }
    const Collection& collection() { return document().collection(); }

    Grid newPuzzle()
    {
        Grid puzzle = gridOf(sample::easySolution);
        const int shift = upTo(Digit::count);
        for (Cell cell : CellSet::all())
            puzzle.setValue(cell, (puzzle.value(cell) + shift) % Digit::count + 1);
        for (int tries = 0; tries < 40; ++tries) {
            Grid fewer = puzzle;
            fewer.set(oneOf(puzzle.filledCells()), std::nullopt);
            if (solveExactly(fewer).verdict == Verdict::Unique)
                puzzle = fewer;
        }
        return puzzle;
    }

    /// There are few puzzles, so that their positions and games meet often.
    Position somePosition()
    {
        Position position{m_puzzles.at(upTo(m_puzzles.size()))};
        for (int entries = 3 * upTo(2); entries > 0; --entries)
            position.entries.set(oneOf(openCellsOf(position)), digitForEntry());
        return position;
    }

    /// Entries and marks have different digits, so that no entry rubs out a mark.
    Digit digitForEntry() { return Digit::fromValue(1 + upTo(6)); }
    Digit digitForMark() { return Digit::fromValue(7 + upTo(3)); }

    static CellSet openCellsOf(const Position& position)
    {
        return CellSet::all() - position.clues.filledCells() - position.entries.filledCells();
    }

    void expectShownAsItCame()
    {
        if (const Position came = document().puzzle();
            !came.isBare() && m_run->bench.allows(Mode::Solve) && m_run->bench.position() != came)
            m_fault = "A position is not shown as it came";
    }

    /// The user has changed or removed the current puzzle on purpose.
    void giveUpCurrent()
    {
        const Grid clues = document().puzzle().clues;
        m_givenUp.push_back({clues});
        std::erase_if(m_unsaved, [&](const Position& each) { return each.clues == clues; });
    }

    /// Typing over a puzzle gives it up only if it is not in the document's file as it stands.
    void giveUpUnlessSaved()
    {
        const std::size_t before = m_givenUp.size();
        giveUpCurrent();
        if (document().savedForms().cluesOf(collection(), document().currentIndex())
            == PackedGrid::of(document().puzzle().clues))
            m_givenUp.resize(before);
    }

    void saveOrDiscard()
    {
        if (document().isModified() && upTo(2) == 0)
            save();
        checkAccount();
        m_unsaved.clear();
        m_givenUp.clear();
    }

    void open()
    {
        saveOrDiscard();
        m_run->open(m_files.at(upTo(m_files.size())));
        expectShownAsItCame();
    }

    void restart()
    {
        saveOrDiscard();
        m_run.reset();
        m_run.emplace(m_home.path());
    }

    void crash()
    {
        if (!document().isModified())
            return;
        const Position game = m_run->bench.game().position();
        // Bare clues may resume an earlier game, as after any restart.
        if (!crashAndRecover(m_run, m_home.path())
            || (!game.isBare() && m_run->bench.game().position() != game))
            m_fault = "The board was not recovered";
    }

    void paste()
    {
        m_unsaved.push_back(somePosition());
        m_run->paste(sdkText(m_unsaved.back()));
        expectShownAsItCame();
    }

    void typeNew()
    {
        document().insertEmptyPuzzle(collection().puzzleCount());
        typeOver();
    }

    void typeOver()
    {
        giveUpUnlessSaved();
        m_unsaved.push_back({newPuzzle()});
        m_run->typeClues(m_unsaved.back().clues);
    }

    void clearAndPaste()
    {
        giveUpUnlessSaved();
        m_run->typeClues({});
        m_unsaved.push_back({newPuzzle()});
        m_unsaved.back().entries.set(oneOf(openCellsOf(m_unsaved.back())), digitForEntry());
        m_run->paste(sdkText(m_unsaved.back()));
    }

    void correct()
    {
        const CellSet open = CellSet::all() - m_run->bench.clues().filledCells();
        if (!m_run->bench.allows(Mode::Solve) || open.empty())
            return;
        giveUpCurrent();
        const Cell cell = oneOf(open);
        setClue(document(), cell.index(), m_run->bench.outcome().solution.value(cell));
        m_unsaved.push_back({document().puzzle().clues});
    }

    /// Types a clue by mistake, perhaps plays on, and erases the clue again.
    void slip()
    {
        const CellSet open = CellSet::all() - m_run->bench.clues().filledCells();
        if (!m_run->bench.allows(Mode::Solve) || open.empty())
            return;
        const Position before = document().puzzle();
        const Cell cell = oneOf(open);
        setClue(document(), cell.index(), m_run->bench.outcome().solution.value(cell));
        if (upTo(2) == 0)
            play();
        setClue(document(), cell.index(), 0);
        if (document().puzzle() != before)
            m_fault = "A slip has left a trace";
    }

    void play()
    {
        const CellSet open = openCellsOf(m_run->bench.game().position());
        if (m_run->bench.allows(Mode::Solve) && !open.empty())
            m_played.push_back(m_run->play(oneOf(open), digitForEntry().value()));
    }

    void mark()
    {
        const CellSet open = openCellsOf(m_run->bench.game().position());
        if (!m_run->bench.allows(Mode::Solve) || open.empty())
            return;
        m_run->bench.choose(Mode::Solve);
        const Cell cell = oneOf(open);
        if (!m_run->bench.position().notes[cell].empty())
            return;
        m_run->bench.tool().toggleNote({cell}, digitForMark());
        m_played.push_back(m_run->bench.position());
    }

    void continueGame()
    {
        saveOrDiscard();
        const std::vector<StoredGame> games = m_run->store.unfinishedGames(5);
        if (games.empty() || games.back().home.path.isEmpty())
            return document().clear();
        m_run->open(games.back().home.path);
        if (const std::optional<int> index = m_run->bench.games().findPuzzleOf(games.back())) {
            document().setCurrentIndex(*index);
            m_run->bench.showGame(games.back().id);
            if (m_run->bench.position() != games.back().state.position)
                m_fault = "Another game was continued";
        }
    }

    void switchGame()
    {
        if (const auto games = m_run->bench.games().alternatives(); !games.empty())
            m_run->bench.showGame(games.at(upTo(games.size())).id);
    }

    void turnPage() { document().setCurrentIndex(upTo(collection().puzzleCount())); }
    void duplicate() { document().duplicatePuzzles({document().currentIndex()}); }

    void removeRepeats()
    {
        const GameSnapshot games = m_run->bench.games().snapshot(GameLinks::Use::Show);
        document().removePuzzles(findRepeats(collection(), games, {}).indices);
    }

    void remove()
    {
        giveUpCurrent();
        document().removePuzzles({document().currentIndex()});
    }

    void save() { document().file().path.isEmpty() ? saveAs() : saveTo(document().file().path); }

    void saveAs()
    {
        if (upTo(2) == 0)
            return saveTo(m_files.at(upTo(m_files.size())));
        m_files << m_home.filePath(QString::number(m_files.size()) + (upTo(2) ? ".sdk" : ".sdm"));
        saveTo(m_files.back());
    }

    void saveTo(const QString& path)
    {
        if (document().file().isAt(path) && !document().typedOver().empty())
            document().keepTypedOverPuzzles();
        WriteResult result = m_run->save(path);
        if (result.status == WriteResult::Status::Taken)
            result = m_run->save(path, Saver::IfTaken::Add);
        if (result.status == WriteResult::Status::Unchanged)
            return;
        if (result.status != WriteResult::Status::Written)
            m_fault = "A save was refused";
        // What the document no longer calls unsaved must now be in the file or the store.
        for (const Position& work : m_unsaved)
            if (isAmong(work, storedPositions()) || document().isModified())
                m_filed[path].push_back({work.clues});
            else
                m_filed[path].push_back(work);
        if (!document().isModified())
            m_unsaved.clear();
    }

    std::vector<Position> storedPositions()
    {
        std::vector<Position> stored;
        for (const StoredGame& game : m_run->store.allGames())
            stored.push_back(game.state.position);
        return stored;
    }

    void checkAccount()
    {
        const std::vector<Position> stored = storedPositions();
        std::vector<Position> open;
        for (int index : collection().allPuzzles())
            open.push_back(collection().puzzle(index).position());

        for (const Position& game : m_played)
            if (!isAmong(game, stored))
                m_fault = "A move has left the store";
        for (const Position& work : m_unsaved)
            if (!isAmong(work, open))
                m_fault = "A puzzle has left the window";
        for (const QString& file : std::as_const(m_files)) {
            const std::vector<Position> now = positionsInFile(file);
            for (const Position& work : std::exchange(m_filed[file], now))
                if (work != Position() && !isAmong({work.clues}, m_givenUp) && !isAmong(work, now))
                    m_fault = "A puzzle or its entries have left " + QFileInfo(file).fileName();
        }
    }

    QRandomGenerator m_random;
    /// In memory where possible, as every move is synced to its disk.
    QTemporaryDir m_home{(QFileInfo("/dev/shm").isWritable() ? "/dev/shm" : QDir::tempPath())
                         + "/crosshatch-XXXXXX"};
    QStringList m_files{m_home.filePath("a.sdm"), m_home.filePath("b.sdk"),
                        m_home.filePath("c.sdk"), m_home.filePath("d.txt")};
    std::array<Grid, 3> m_puzzles;
    std::optional<SessionRig> m_run;

    /// What each file must hold, unless the user has given it up.
    std::map<QString, std::vector<Position>> m_filed;
    std::vector<Position> m_givenUp;
    /// What the user has put into the window since the last save.
    std::vector<Position> m_unsaved;
    /// The board after each move.
    std::vector<Position> m_played;
    QString m_fault;
};

} // namespace

class NothingLostTest : public QObject {
    Q_OBJECT

private slots:
    void noPuzzleOrMoveVanishesUnlessItIsRemoved()
    {
        constexpr int errandsOfUser = 60;
        const int users = roundsOf(qEnvironmentVariable("CROSSHATCH_USERS", "100").toInt());
        for (int seed = 1; seed <= users; ++seed) {
            RandomUser user(seed);
            for (int errand = 0; errand < errandsOfUser; ++errand) {
                const QString fault = user.act();
                QVERIFY2(fault.isEmpty(), qPrintable(QString("Seed %1: %2, after %3")
                                                         .arg(seed)
                                                         .arg(fault, user.diary.join(", "))));
            }
        }
    }
};

CROSSHATCH_TEST_SUITE(NothingLostTest)

} // namespace crosshatch::internal

#include "nothing_lost_test.moc"
