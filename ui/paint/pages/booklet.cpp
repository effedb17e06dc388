#include "ui/paint/pages/booklet.h"

#include "core/path/puzzle_outcome.h"
#include "core/rating/board_outcome.h"
#include "core/rating/typical_time.h"
#include "ui/paint/pages/worked_solution.h"
#include "ui/text/rating_names.h"

#include <QTextBoundaryFinder>

namespace crosshatch::internal {
namespace {

/// Solutions are only looked up, so they can be small.
constexpr int solutionsPerPage = 12;
constexpr double captionRoom = 7 * millimetre;

struct Tiling {
    int columns = 1;
    int rows = 1;
    double side = 0;
};

/// The rows and columns that give each of `count` grids the most room.
Tiling largestTiling(int count, QSizeF room)
{
    Tiling best;
    for (int columns = 1; columns <= count; ++columns) {
        const int rows = (count + columns - 1) / columns;
        const double side = std::min((room.width() + printGap) / columns - printGap,
                                     (room.height() + printGap) / rows - printGap - captionRoom);
        if (side > best.side)
            best = {columns, rows, side};
    }
    return best;
}

/// The name, and after it the remark. A long title gets smaller type, and is then cut short.
Page::Text captionOf(QString name, const QString& remark, double width)
{
    constexpr int smallestType = 32;
    Page::Text caption{.width = width, .heading = name + remark};
    for (QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, name);
         caption.height() > captionRoom && !name.isEmpty();) {
        if (caption.fontSize > smallestType) {
            caption.fontSize -= 2;
        } else {
            letters.setPosition(name.size());
            name.truncate(letters.toPreviousBoundary());
            caption.heading = name + u'…' + remark;
        }
    }
    return caption;
}

} // namespace

Booklet::Booklet(std::vector<NumberedPuzzle> puzzles, PrintOptions options)
    : m_puzzles(std::move(puzzles))
    , m_options(std::move(options))
{
}

bool Booklet::layOut(QSizeF size, const PageSink& sink, const std::stop_token& stop) const
{
    const int sections = 1 + (m_options.solutions ? 1 : 0) + (m_options.steps ? 1 : 0);
    PageFlow flow(size, sink, stop, sections * m_puzzles.size());
    if (!layOutGrids(flow, false) || (m_options.solutions && !layOutGrids(flow, true)))
        return false;
    for (const NumberedPuzzle& puzzle :
         std::span(m_puzzles).first(m_options.steps ? m_puzzles.size() : 0)) {
        ++flow.partsDone;
        //: %1 is such as "Puzzle 3", or a title.
        if (!WorkedSolution(puzzle, m_options.walk, m_options.foldsSingles, flow)
                 .layOut(tr("%1, step by step").arg(nameOf(puzzle, false))))
            return false;
    }
    return flow.finishPage();
}

bool Booklet::layOutGrids(PageFlow& flow, bool solved) const
{
    const int perPage = solved ? solutionsPerPage : m_options.perPage;
    for (std::span rest(m_puzzles); !rest.empty();) {
        addPageHead(flow, solved);
        const QSizeF room = flow.room() - QSizeF(0, flow.top);
        const Tiling tiling = largestTiling(perPage, room);
        const double left =
            (room.width() + printGap - tiling.columns * (tiling.side + printGap)) / 2;
        const double rowHeight = (room.height() + printGap) / tiling.rows;
        for (int slot = 0; slot < perPage && !rest.empty(); ++slot, rest = rest.subspan(1)) {
            const int row = slot / tiling.columns;
            addGrid(flow, rest.front(), solved,
                    {left + slot % tiling.columns * (tiling.side + printGap),
                     flow.top + row * rowHeight + captionRoom, tiling.side, tiling.side});
            ++flow.partsDone;
        }
        if (!flow.turn())
            return false;
    }
    return true;
}

void Booklet::addPageHead(PageFlow& flow, bool solved) const
{
    const auto add = [&flow](Page::Text text) {
        text.corner = {0, flow.top};
        text.width = flow.room().width();
        flow.top += text.height() + printGap * 3 / 4;
        flow.page.texts.push_back(std::move(text));
    };
    if (!m_options.heading.isEmpty())
        add({.heading = m_options.heading, .fontSize = 72});
    if (m_options.hasNameLine && !solved)
        add({.paragraphs = {
                 Sentence(tr("Name: {long}   Date: {short}"),
                          {{"long", QString(30, u'_')}, {"short", QString(12, u'_')}})}});
}

void Booklet::addGrid(PageFlow& flow, const NumberedPuzzle& puzzle, bool solved,
                      const QRectF& square) const
{
    const Board board = puzzleBoard(puzzle.position);
    const BoardOutcome known = outcomeOf(board);
    Limits limits = known.limits();
    limits.stop = flow.stop;
    QString remark;
    if (known.outcome.verdict == Verdict::None)
        remark = tr("no solution");
    else if (known.outcome.verdict == Verdict::Multiple)
        remark = solved ? tr("one of several") : tr("several solutions");
    else if (const auto rating =
                 m_options.showsLevels && !solved ? rate(board, limits) : std::nullopt)
        remark =
            RatingNames::levelAndTime(rating->level, typicalSeconds(board, flow.stop).value_or(0));

    BoardState state =
        BoardState::of(puzzle.game && !solved ? *puzzle.game : Position{puzzle.position.clues});
    if (solved)
        state.fillFrom(known.outcome.solution);
    else if (candidatesCount(puzzle.position))
        state.showCandidates(board);
    Page::Text caption =
        captionOf(nameOf(puzzle, solved && known.outcome.verdict != Verdict::None),
                  remark.isEmpty() ? remark : " (" + remark + u')', square.width());
    caption.corner = square.topLeft() - QPointF(0, captionRoom);
    flow.page.texts.push_back(std::move(caption));
    flow.page.figures.push_back({square, {state}, nullptr, BoardLayout::Labels::Hidden});
}

QString Booklet::nameOf(const NumberedPuzzle& puzzle, bool solved)
{
    const QString number = QString::number(puzzle.number);
    if (puzzle.title.isEmpty())
        return (solved ? tr("Solution %1") : tr("Puzzle %1")).arg(number);
    //: %1 is the puzzle's number, and %2 its title.
    return (solved ? tr("Solution %1: %2") : tr("%1. %2")).arg(number, puzzle.title);
}

} // namespace crosshatch::internal
