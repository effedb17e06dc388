#include "ui/model/game/game.h"

#include "core/repair/slips.h"
#include "ui/model/game/pencil_marks.h"
#include "ui/model/game/progress_file.h"
#include "ui/text/phrases.h"

#include <QRandomGenerator>

#include <algorithm>

namespace crosshatch::internal {
namespace {

constexpr int mostUnstoredSeconds = 15;

void placeEntry(GameState& game, Candidate entry)
{
    game.position.entries.set(entry.cell, entry.digit);
    for (Cell peer : peersOf(entry.cell)) {
        game.displacedMarks[peer] |= game.position.notes[peer] & DigitSet{entry.digit};
        game.position.notes[peer].erase(entry.digit);
    }
}

/// The digits that the user has entered in the cell's peers.
DigitSet entriesSeenFrom(Cell cell, const Position& position)
{
    DigitSet digits;
    for (Cell peer : peersOf(cell) & position.entries.filledCells())
        digits.insert(*position.entries[peer]);
    return digits;
}

void restoreDisplacedMarks(GameState& game)
{
    for (Cell cell : CellSet::all()) {
        const DigitSet freed = game.displacedMarks[cell] - entriesSeenFrom(cell, game.position);
        game.position.notes[cell] |= freed;
        game.displacedMarks[cell] -= freed;
    }
}

void markFully(GameState& game, Cell cell, DigitSet candidates)
{
    game.position.notes[cell] = candidates;
    game.fullyMarked.insert(cell);
    game.displacedMarks[cell] =
        Board(game.position.clues).candidates(cell) & entriesSeenFrom(cell, game.position);
}

} // namespace

class Game::MoveCommand : public QUndoCommand {
public:
    MoveCommand(Game& game, GameEvent event, const QString& text, CellSet cells)
        : QUndoCommand(text)
        , m_game(game)
        , m_event(std::move(event))
        , m_cells(cells)
    {
    }

    void undo() override { redo(); }
    void redo() override
    {
        if (m_game.m_isRestoring)
            return;
        GameEvent event = m_event;
        ++m_event.reversals;
        if (event.isUndo())
            event.move = event.move.reversed();
        m_game.make(event);
        emit m_game.moved(m_cells);
    }

private:
    Game& m_game;
    /// The move as it was first made, and how often it will have been reversed.
    GameEvent m_event;
    CellSet m_cells;
};

Game::Game(GameLinks& links)
    : m_links(links)
{
    connect(&links, &GameLinks::relinked, this, &Game::reload);
}

void Game::open(const Outcome& outcome)
{
    storeTime();
    if (!m_id && (m_state.seconds > 0 || !m_state.record.isEmpty()))
        m_unbegun[position().clues.toSdm()] = {m_state.seconds, m_state.record};
    m_outcome = outcome;
    takeOrigin();
    takeShownGame();
}

void Game::reload()
{
    storeTime();
    m_links.store().refresh(m_id);
    const auto before = std::pair(m_state, m_history);
    takeShownGame();
    if (m_state != before.first || m_history != before.second)
        emit moved({});
}

CellSet Game::wrongEntries() const
{
    return wrongEntriesOf(position(), m_outcome.solution);
}

Position Game::rightDigits() const
{
    return rightDigitsOf(position(), m_outcome.solution);
}

CellSet Game::cellsThatLostTheirDigit() const
{
    return cellsLackingTrueMark(position(), fullyMarked(), m_outcome.solution);
}

Board Game::board() const
{
    return boardByMarksOf(fullyMarked() - cellsThatLostTheirDigit(), position());
}

Board Game::boardToAskAbout(Cell cell, std::optional<Digit> digit) const
{
    GameState asked = next();
    Position& open = asked.position;
    for (Cell withdrawn : (wrongEntries() | cell) & position().entries.filledCells()) {
        const Digit entry = *position().entries[withdrawn];
        open.entries.set(withdrawn, std::nullopt);
        // Marks that came with a file have no record of what was displaced.
        const CellSet peers = peersOf(withdrawn);
        if (std::ranges::none_of(
                peers, [&](Cell peer) { return asked.displacedMarks[peer].contains(entry); }))
            for (Cell peer : peers& asked.fullyMarked)
                open.notes[peer].insert(entry);
    }
    restoreDisplacedMarks(asked);
    if (digit)
        open.notes[cell].insert(*digit);
    return boardByMarksOf(asked.fullyMarked
                              - cellsLackingTrueMark(open, asked.fullyMarked, m_outcome.solution),
                          open);
}

CellSet Game::filteredCells() const
{
    const Filter& filter = m_state.filter;
    if (!filter.isOn())
        return {};
    // Not `board()`, which would give away a digit that was wrongly rubbed out.
    const Board marked = boardByMarksOf(fullyMarked(), position());
    CellSet cells;
    for (Cell cell : filter.digit ? marked.placesFor(*filter.digit) : marked.openCells())
        if (!filter.pairs || marked.candidates(cell).size() == 2)
            cells.insert(cell);
    return cells;
}

void Game::setFilter(const Filter& filter)
{
    GameState after = m_state;
    after.filter = filter;
    // Merely looking at a puzzle must not make a game, which would then be its latest.
    if (m_id)
        m_links.store().record(*m_id, {m_state, after});
    m_state = after;
    emit filterChanged();
}

void Game::countSecond()
{
    m_state.seconds = std::min(m_state.seconds + 1, mostSecondsOfGame);
    if (++m_unstoredSeconds == mostUnstoredSeconds)
        storeTime();
}

void Game::storeTime()
{
    if (std::exchange(m_unstoredSeconds, 0) > 0)
        keepIfStored(m_state);
}

void Game::recordEvent(GameEvent::Kind kind)
{
    if (m_lastEvent == std::pair(kind, m_state.record))
        return;
    GameState after = m_state;
    after.record += encodeEvent(newEvent(kind));
    // Asking for a hint is playing, so it begins the game.
    kind == GameEvent::Kind::Hint && !m_id ? store(after) : keepIfStored(after);
    m_lastEvent = {kind, m_state.record};
}

void Game::enter(CellSet cells, Digit digit, GameEvent::Kind kind)
{
    GameState after = next();
    for (Cell cell : cells - position().clues.filledCells())
        if (position().entries[cell] != digit)
            placeEntry(after, {cell, digit});
    push(after, tr("enter %1 in %2").arg(Phrase::digit(digit), Phrase::cells(cells)), cells, kind);
}

void Game::enterLoneMarks(CellSet cells, bool fromCandidates)
{
    const CandidateSet shown = shownMarks(fromCandidates);
    GameState after = next();
    for (Cell cell : cells)
        if (const DigitSet marks = shown.digitsAt(cell); marks.hasOne())
            placeEntry(after, {cell, marks.first()});
    push(after, tr("fill in %1").arg(nameOf(cells)), cells,
         cells.hasOne() ? GameEvent::Kind::OwnMove : GameEvent::Kind::GivenMove);
}

void Game::erase(CellSet cells)
{
    GameState after = next();
    for (Cell cell : cells) {
        if (position().entries[cell]) {
            after.position.entries.set(cell, std::nullopt);
            continue;
        }
        if (std::exchange(after.position.notes[cell], {}).empty())
            after.colours.cells[cell] = Colour::None;
        after.colours.marks[cell] = {};
        after.displacedMarks[cell] = {};
    }
    push(after, tr("clear %1").arg(nameOf(cells)), cells);
}

void Game::toggleNote(CellSet cells, Digit digit, bool fromCandidates)
{
    const CellSet open = cells & Board(position()).openCells();
    const CellSet having = open & shownMarks(fromCandidates).places(digit);
    GameState after = next();
    for (Cell cell : cellsToToggle(open, having, fromCandidates ? open : fullyMarked()))
        setMark(after, {cell, digit}, !having.contains(cell), fromCandidates);
    push(after, tr("pencil mark in %1").arg(nameOf(cells)), cells);
}

void Game::fillNotes()
{
    const Board unmarked(Position{position().clues, position().entries});
    GameState after = next();
    for (Cell cell : unmarked.openCells())
        markFully(after, cell, unmarked.candidates(cell));
    push(after, tr("fill in pencil marks"));
}

void Game::colourCells(CellSet cells, Colour colour)
{
    const bool allHaveIt = std::ranges::all_of(
        cells, [&](Cell cell) { return m_state.colours.cells[cell] == colour; });
    GameState after = next();
    for (Cell cell : cells)
        after.colours.cells[cell] = allHaveIt ? Colour::None : colour;
    push(after, tr("colour in %1").arg(nameOf(cells)), cells);
}

void Game::colourMarks(CellSet cells, Digit digit, Colour colour, bool fromCandidates)
{
    const CellSet having = cells & shownMarks(fromCandidates).places(digit);
    const bool allHaveIt = !having.empty() && std::ranges::all_of(having, [&](Cell cell) {
        return m_state.colours.marks[cell][digit] == colour;
    });
    const bool writes = having.empty() && !fromCandidates;
    const CellSet coloured = writes ? cells & Board(position()).openCells() : having;
    GameState after = next();
    for (Cell cell : coloured) {
        after.colours.marks[cell][digit] = allHaveIt ? Colour::None : colour;
        if (writes)
            after.position.notes[cell].insert(digit);
    }
    push(after, tr("colour in %1").arg(nameOf(cells)), cells);
}

void Game::clearColours()
{
    GameState after = next();
    after.colours = {};
    push(after, tr("clear colours"));
}

void Game::apply(std::span<const Step> steps)
{
    Board reached = board();
    GameState after = next();
    CellSet filled;
    for (const Step& step : steps) {
        applyStep(step, reached);
        for (Cell cell : CandidateSet(step.removed).cells() & reached.openCells())
            markFully(after, cell, reached.candidates(cell));
        if (step.placed) {
            placeEntry(after, *step.placed);
            filled.insert(step.placed->cell);
        }
    }
    push(after, tr("apply the step"), filled, GameEvent::Kind::GivenMove);
}

void Game::removeWrongEntries()
{
    const Position right = rightDigits();
    const Board unmarked(right);
    GameState after = next();
    after.position.entries = right.entries;
    // Marks that came with a file have no record of what was displaced.
    for (Cell cell : wrongEntries()) {
        const Digit digit = *position().entries[cell];
        for (Cell peer : peersOf(cell) & after.fullyMarked & unmarked.placesFor(digit))
            after.position.notes[peer].insert(digit);
    }
    push(after, tr("remove wrong digits"), wrongEntries(), GameEvent::Kind::GivenMove);
}

void Game::takeOver(const Board& board, bool withNotes, CellSet withdrawn)
{
    GameState after = next();
    after.position.entries = position().entries.only(CellSet::all() - withdrawn);
    for (Cell cell : CellSet::all() - board.clueCells()) {
        if (board.grid()[cell])
            after.position.entries.set(cell, board.grid()[cell]);
        if (withNotes || after.fullyMarked.contains(cell))
            markFully(after, cell, board.candidates(cell));
        else
            after.position.notes[cell] &= board.candidates(cell);
    }
    push(after, tr("take over"), {}, GameEvent::Kind::GivenMove);
}

void Game::takeCorrections(const Position& read, const Position& corrected)
{
    GameState after = next();
    Move{{read}, {corrected}}.applyTo(after);
    push(after, tr("take digits from picture"), {}, GameEvent::Kind::CopiedMove);
}

void Game::restart()
{
    m_links.spareOthersGame();
    push({.position = {.clues = position().clues}, .record = m_state.record}, tr("start again"), {},
         GameEvent::Kind::Restart);
}

QString Game::nameOf(CellSet cells)
{
    constexpr int mostCellsNamed = 3;
    return cells.size() <= mostCellsNamed ? Phrase::cells(cells).text() : tr("several cells");
}

void Game::takeOrigin()
{
    m_id.reset();
    m_state = {.position = m_links.origin(), .cornerMarked = m_links.cornerMarked()};
    if (auto earlier = m_unbegun.extract(position().clues.toSdm()))
        std::tie(m_state.seconds, m_state.record) = earlier.mapped();
    m_history = std::make_shared<QUndoStack>();
}

void Game::takeShownGame()
{
    if (const std::optional<StoredGame> game = m_links.shown()) {
        m_id = game->id;
        m_state = m_links.stateOf(*game);
        const auto [known, isNew] = m_histories.try_emplace(progressFileName(game->id), m_history);
        m_history = known->second;
        if (isNew && m_history->count() == 0)
            restoreHistory();
    } else if (m_id || position() != m_links.origin()) {
        takeOrigin();
    }
}

CellSet Game::fullyMarked() const
{
    return fullyMarkedCells(m_state, m_outcome.solution);
}

CandidateSet Game::shownMarks(bool fromCandidates) const
{
    return fromCandidates ? CandidateSet(Board(position())) : marksOf(position());
}

GameState Game::next() const
{
    GameState after = m_state;
    after.fullyMarked = fullyMarked();
    for (Cell cell : m_state.cornerMarked - position().clues.filledCells())
        if ((position().notes[cell] | m_state.displacedMarks[cell]).empty())
            after.cornerMarked.erase(cell);
    return after;
}

void Game::setMark(GameState& after, Candidate mark, bool isMarked, bool fromCandidates) const
{
    DigitSet& notes = after.position.notes[mark.cell];
    if (fromCandidates && notes.empty())
        markFully(after, mark.cell, Board(position()).candidates(mark.cell));
    isMarked ? notes.insert(mark.digit) : notes.erase(mark.digit);
    // Corner marks that the user fills up to a whole list are the user's own.
    if (isMarked && notes.contains(Board(rightDigits()).candidates(mark.cell)))
        after.cornerMarked.erase(mark.cell);
    after.colours.marks[mark.cell][mark.digit] = Colour::None;
}

void Game::restoreHistory()
{
    m_isRestoring = true;
    int done = 0;
    for (GameEvent& event : undoHistoryIn(m_state.record)) {
        done += event.isUndo() ? 0 : 1;
        ++event.reversals;
        const CellSet digits =
            differingCells(event.move.before.position.entries, event.move.after.position.entries);
        const CellSet cells = digits.empty() ? cellsChangedBy(event.move) : digits;
        m_history->push(
            new MoveCommand(*this, event, tr("change to %1").arg(nameOf(cells)), cells));
    }
    m_history->setIndex(done);
    m_isRestoring = false;
}

GameEvent Game::newEvent(GameEvent::Kind kind, const Move& move) const
{
    GameEvent event{kind,
                    QRandomGenerator::global()->generate(),
                    0,
                    m_state.seconds,
                    checksumOf(position().clues),
                    move};
    // Undo takes nothing out of the record.
    event.move.before.record = event.move.after.record = {};
    return event;
}

void Game::make(GameEvent event)
{
    GameState after = m_state;
    event.move.applyTo(after);
    event.seconds = std::max(m_state.seconds, after.seconds);
    // The earlier attempt comes back with its own time.
    if (event.kind == GameEvent::Kind::Restart && event.isUndo())
        event.seconds = after.seconds = event.move.after.seconds;
    event.move = {m_state, after};
    event.clues = checksumOf(position().clues);
    after.record += encodeEvent(event);
    store(after);
}

void Game::store(const GameState& after)
{
    const StoredGame game = m_links.record({m_state, after});
    m_id = game.id;
    m_state = game.state;
    m_histories[progressFileName(game.id)] = m_history;
}

void Game::push(GameState after, const QString& undoText, CellSet cells, GameEvent::Kind kind)
{
    restoreDisplacedMarks(after);
    if (after == next())
        return;
    after.fullyMarked = fullyMarkedCells(after, m_outcome.solution);
    m_history->push(new MoveCommand(*this, newEvent(kind, {m_state, after}), undoText, cells));
}

/// Neither makes a game, nor has this one become the latest.
void Game::keepIfStored(const GameState& after)
{
    if (m_id)
        m_links.store().amend(*m_id, {m_state, after});
    m_state = after;
}

} // namespace crosshatch::internal
