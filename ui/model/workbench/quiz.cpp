#include "ui/model/workbench/quiz.h"

#include "core/rating/ladder.h"
#include "core/techniques/nets/forcing_nets.h"
#include "core/techniques/singles.h"
#include "ui/text/history.h"
#include "ui/text/phrases.h"
#include "ui/text/single_sentences.h"

namespace crosshatch::internal {
namespace {

/// The easiest way to see that `placed` is a single, if it is one.
std::optional<Step> singlePlacing(Candidate placed, const Board& board)
{
    AllSteps singles;
    findHiddenSingles(board, singles);
    findNakedSingles(board, singles);
    const auto found = std::ranges::find(singles.found, placed, &Step::placed);
    return found == singles.found.end() ? std::nullopt : std::optional(*found);
}

/// Whether it needs no assumption inside its own.
bool isFlat(const Step& net)
{
    return std::ranges::all_of(net.branches.front().steps,
                               [](const Step& line) { return line.branches.empty(); });
}

} // namespace

Quiz::Quiz(Playback& playback)
    : m_playback(playback)
{
    connect(&playback, &Playback::stateChanged, this, [this] { m_refutationJob.cancel(); });
}

void Quiz::answer(Candidate typed)
{
    const Scene* question = m_playback.holdAtQuestion();
    if (question == nullptr)
        return;
    m_question = m_playback.explanation().opening;
    if (!question->board.openCells().contains(typed.cell))
        reply(tr("That cell is filled"), Sentence(tr("Choose an empty cell, and type its digit.")),
              {});
    else if (typed == question->step->placed)
        m_playback.accept(*question->step, Sentence(tr("[placed:Right!]")));
    else if (const std::optional<Step> single = singlePlacing(typed, question->board))
        m_playback.accept(*single, Sentence(tr("[placed:Right, that can be placed too!]")));
    else if (!replyIfBlocked(typed, *question))
        replyIfOpen(typed, question->board);
}

bool Quiz::replyIfBlocked(Candidate typed, const Scene& question)
{
    const auto [cell, digit] = typed;
    if (question.board.has(typed))
        return false;
    const CellSet holders = question.board.cellsHolding(digit) & peersOf(cell);
    if (holders.empty()) {
        const std::vector<Mark> removal{{Role::RemovedEarlier, {}, {cell}, {digit}}};
        const History history(
            std::span(m_playback.storyboard()->walk().steps).first(question.stepIndex));
        reply(tr("Not that one"), SingleSentences::removedEarlier(removal, history),
              {.removed = {typed}});
        return true;
    }
    const Cell witness = nearestTo(cell, holders);
    const House house = commonHouses({cell, witness}).first();
    reply(
        tr("Not that one"), SingleSentences::repeats(typed, witness, house),
        {.removed = {typed},
         .marks = {{Role::Base, {house}, (question.board.openCells() & cellsOf(house)) - cell, {}},
                   {Role::Witness, {house}, {witness}, {digit}}}});
    return true;
}

void Quiz::replyIfOpen(Candidate typed, const Board& board)
{
    const DigitSet candidates = board.candidates(typed.cell);
    const std::initializer_list<Sentence::Slot> values{
        {"digit", Phrase::digit(typed.digit)},
        {"cell", Phrase::cellInFull(typed.cell)},
        {"others", Phrase::anyDigit(candidates - typed.digit)}};
    const Outcome& outcome = m_playback.outcome();
    if (outcome.verdict != Verdict::Unique || outcome.solution[typed.cell] == typed.digit) {
        reply(
            tr("Not yet certain"),
            Sentence(
                tr("No single places {digit} there. [base:{cell}] could also be [base:{others}]."),
                values),
            {.marks = {{Role::Base, {}, {typed.cell}, candidates}}});
        return;
    }
    reply(
        tr("Not that one"),
        Sentence(
            tr("Nothing blocks it yet, but [removed:{digit} in {cell}] would lead to a dead end."),
            values),
        {.removed = {typed}});
    // In a hard puzzle the dead end takes a while to find, and may lie too deep for one picture.
    m_refutationJob.start([this, board, typed](const Job& job) {
        StepsWithin nets(0, anyDifficulty, job.stopToken());
        findRefutation(board, {{typed.cell}, {typed.digit}}, nets);
        if (!nets.found.empty() && isFlat(nets.found.front()))
            job.post([this, board, net = nets.found.front()] {
                reply(tr("Not that one"), explain(net, board).paragraph(), net);
            });
    });
}

void Quiz::reply(const QString& title, const Sentence& objection, Step evidence)
{
    m_playback.reply({.title = title, .opening = m_question, .conclusion = objection},
                     std::move(evidence));
}

} // namespace crosshatch::internal
