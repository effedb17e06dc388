#include "ui/model/recap/recap.h"

#include "core/path/walkthrough.h"
#include "core/rating/typical_time.h"
#include "core/techniques/singles.h"
#include "ui/model/game/pencil_marks.h"

#include <algorithm>
#include <map>
#include <set>

namespace crosshatch::internal {
namespace {

/// A pause is long if it is this many times the player's usual time for a digit.
constexpr int timesTheUsualPause = 3;

std::vector<Step> stepsToFirstDigit(const Board& board, const std::stop_token& stop)
{
    std::vector<Step> steps;
    std::stop_source enough;
    const std::stop_callback passOn(stop, [&enough] { enough.request_stop(); });
    walkThrough(board, {.order = SinglesOrder::Natural}, enough.get_token(),
                [&](std::span<const Step> more) {
                    for (const Step& step : more) {
                        if (!enough.stop_requested())
                            steps.push_back(step);
                        if (step.placed)
                            enough.request_stop();
                    }
                });
    return steps;
}

/// Finds the line's wrong digit or else its way on.
void examineMoment(RecapLine& line, const Grid& solution, const std::stop_token& stop)
{
    Position right = rightDigitsOf(line.position, solution);
    if (const CellSet wrong = wrongEntriesOf(line.position, solution);
        !line.wrong && !wrong.empty())
        line.wrong = {wrong.first(), *line.position.entries[wrong.first()]};
    if (line.wrong) {
        right.entries.set(line.wrong->cell, std::nullopt);
        line.board = Board(right);
        return;
    }
    // A single that the digits alone show is plainer than one that needs the user's marks.
    for (const Board& board : {Board(right), line.board}) {
        AllSteps singles;
        findHiddenSingles(board, singles);
        if (singles.found.empty())
            findNakedSingles(board, singles);
        if (singles.found.empty())
            continue;
        line.board = board;
        line.wayOn = {singles.found.front()};
        CellSet cells;
        for (const Step& single : singles.found) {
            cells.insert(single.placed->cell);
            if (single.placed->cell == line.cell && single.difficulty == line.wayOn[0].difficulty)
                line.wayOn = {single};
        }
        line.singles = cells.size();
        return;
    }
    line.wayOn = stepsToFirstDigit(line.board, stop);
}

/// A pause lasts from one change of a digit to the next. Pencil marks do not end it.
std::vector<RecapLine> longPausesOf(const Attempt& attempt)
{
    std::vector<RecapLine> pauses;
    const Attempt::Turn* first = attempt.turns.data();
    std::optional<int> since = attempt.isWhole ? std::optional(0) : std::nullopt;
    for (const Attempt::Turn& turn : attempt.turns) {
        const CellSet changed = turn.changedDigits();
        if (since && !changed.empty())
            pauses.push_back({RecapLine::Kind::Pause, first->position, changed.first(),
                              turn.seconds - *since, std::nullopt, first->board});
        if (!changed.empty() || turn.kind == GameEvent::Kind::Restart) {
            since = turn.seconds;
            first = &turn + 1;
        }
    }
    std::ranges::stable_sort(pauses, std::greater(), &RecapLine::length);
    const int usual = pauses.empty() ? 0 : pauses[pauses.size() / 2].length;
    std::erase_if(pauses, [usual](const RecapLine& pause) {
        return pause.length < std::max(Recap::shortestPause, timesTheUsualPause * usual);
    });
    return pauses;
}

Cell nextCellChanged(std::span<const Attempt::Turn> turns)
{
    for (const Attempt::Turn& turn : turns)
        if (!turn.changedDigits().empty())
            return turn.changedDigits().first();
    return {};
}

int movesWith(Candidate slip, std::span<const Attempt::Turn> turns)
{
    return static_cast<int>(std::ranges::count_if(turns, [slip](const Attempt::Turn& turn) {
        return (turn.kind == GameEvent::Kind::OwnMove || turn.kind == GameEvent::Kind::GivenMove)
               && turn.position.entries[slip.cell] == slip.digit;
    }));
}

/// The cells whose final digit the program filled in.
CellSet givenCellsOf(const Attempt& attempt)
{
    CellSet given;
    // For each move, what undoing or redoing it would bring back.
    std::map<quint32, CellSet> otherwise;
    for (const Attempt::Turn& turn : attempt.turns) {
        const CellSet changed = turn.changedDigits();
        CellSet after = std::exchange(otherwise[turn.id], given);
        if (turn.isNew)
            after = turn.kind == GameEvent::Kind::GivenMove ? changed : CellSet();
        given = (given - changed) | (after & changed);
    }
    return given;
}

/// The same slip again, or more help in the same position, is no further line.
void addSlipsAndHelp(Recap& recap, const Grid& solution)
{
    const auto add = [&lines = recap.lines](const RecapLine& line) {
        if (std::ranges::none_of(lines, [&line](const RecapLine& other) {
                return other.kind == line.kind
                       && (line.wrong ? other.wrong == line.wrong
                                      : other.position == line.position);
            }))
            lines.push_back(line);
    };
    const std::span<const Attempt::Turn> turns = recap.attempt.turns;
    for (std::size_t index = 0; index < turns.size(); ++index) {
        const Attempt::Turn& turn = turns[index];
        if (const bool isHint = turn.kind == GameEvent::Kind::Hint;
            isHint || turn.kind == GameEvent::Kind::Watched)
            add({.kind = isHint ? RecapLine::Kind::Hint : RecapLine::Kind::Watched,
                 .position = turn.position,
                 .cell = nextCellChanged(turns.subspan(index)),
                 .board = turn.board});
        const CellSet changed = turn.changedDigits();
        recap.hasDigits |= !changed.empty();
        for (Cell cell : turn.isNew ? changed& turn.entriesAfter.filledCells() : CellSet()) {
            const Candidate entry{cell, *turn.entriesAfter[cell]};
            if (entry.digit != solution[cell])
                add({RecapLine::Kind::Slip, turn.position, cell, movesWith(entry, turns), entry});
        }
    }
}

/// A hint within a pause counts once, as both have the same digits.
std::vector<const Lesson*> overlookedIn(const std::vector<RecapLine>& lines)
{
    std::vector<const Lesson*> overlooked;
    for (const Lesson& lesson : lessons()) {
        std::set<std::string> grids;
        for (const RecapLine& line : lines)
            if (line.kind != RecapLine::Kind::Watched && line.lesson() == &lesson)
                grids.insert(line.position.entries.toSdm());
        if (lesson.hasDrill() && std::ssize(grids) >= Recap::againAndAgain)
            overlooked.push_back(&lesson);
    }
    return overlooked;
}

} // namespace

const Step* RecapLine::hardestStep() const
{
    if (wayOn.empty())
        return nullptr;
    // Any steps before the single are what it took to see it.
    const auto end = wayOn.size() > 1 ? wayOn.end() - 1 : wayOn.end();
    return &*std::ranges::max_element(wayOn.begin(), end, {}, &Step::difficulty);
}

const Lesson* RecapLine::lesson() const
{
    const Step* step = hardestStep();
    return step == nullptr ? nullptr : &lessonOn(step->technique, step->difficulty);
}

Recap Recap::of(const GameState& game, const Grid& solution, const std::stop_token& stop)
{
    Recap recap{.attempt = Attempt::of(game, solution)};
    if (!recap.attempt.turns.empty())
        recap.seconds = recap.attempt.turns.back().seconds;
    if (const Grid& clues = game.position.clues; recap.attempt.isWhole) {
        recap.typicalSeconds = internal::typicalSeconds(Board(clues), stop);
        recap.level =
            rate(clues, ceilingOf(Level::Expert), stop).value_or(Rating{0, Level::Extreme}).level;
    }
    recap.lines = longPausesOf(recap.attempt);
    const auto pauses = static_cast<int>(recap.lines.size());
    addSlipsAndHelp(recap, solution);
    recap.given = givenCellsOf(recap.attempt);
    for (RecapLine& line : recap.lines)
        examineMoment(line, solution, stop);
    recap.overlooked = overlookedIn(recap.lines);
    recap.lines.erase(recap.lines.begin() + std::min(pauses, mostPauses),
                      recap.lines.begin() + pauses);
    return recap;
}

int Recap::count(RecapLine::Kind kind) const
{
    return static_cast<int>(std::ranges::count(lines, kind, &RecapLine::kind));
}

CellSet Recap::cells(RecapLine::Kind kind) const
{
    CellSet found;
    for (const RecapLine& line : lines)
        if (line.kind == kind)
            found.insert(line.cell);
    return found;
}

} // namespace crosshatch::internal
