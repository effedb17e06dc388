#include "ui/paint/pages/booklet.h"

#include <algorithm>
#include <numeric>

namespace crosshatch::internal {
namespace {

constexpr double millimetre = 300 / 25.4;
constexpr double printGap = 8 * millimetre;
constexpr double captionRoom = 7 * millimetre;
constexpr double footerRoom = 7 * millimetre;
constexpr double plainFigure = 56 * millimetre;
/// Pencil marks need this much to be legible.
constexpr double candidateFigure = 104 * millimetre;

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

} // namespace

/// The page being filled, and the count of those before it.
class Booklet::Pages {
public:
    Pages(QSizeF size, const PageSink& sink, std::stop_token token, std::size_t parts)
        : page{.size = size}
        , stop(std::move(token))
        , m_sink(sink)
        , m_parts(parts)
    {
    }

    QSizeF room() const { return page.size - QSizeF(0, footerRoom); }

    bool turn()
    {
        page.texts.push_back(
            {{0, room().height() + footerRoom / 3},
             room().width(),
             {},
             {Sentence(tr("Page {number}"), {{"number", QString::number(++m_number)}})},
             32});
        const auto percent = static_cast<int>(100 * partsDone / m_parts);
        return !stop.stop_requested() && m_sink(std::exchange(page, {.size = page.size}), percent);
    }

    Page page;
    std::stop_token stop;
    std::size_t partsDone = 0;

private:
    const PageSink& m_sink;
    std::size_t m_parts;
    int m_number = 0;
};

Booklet::Booklet(std::vector<Grid> puzzles, int firstNumber, const PrintOptions& options)
    : m_puzzles(std::move(puzzles))
    , m_numbers(m_puzzles.size())
    , m_options(options)
{
    std::iota(m_numbers.begin(), m_numbers.end(), firstNumber);
}

Booklet::Booklet(std::vector<Grid> puzzles, std::vector<int> numbers, const PrintOptions& options)
    : m_puzzles(std::move(puzzles))
    , m_numbers(std::move(numbers))
    , m_options(options)
{
}

bool Booklet::layOut(QSizeF size, const PageSink& sink, const std::stop_token& stop) const
{
    const int sections = 1 + (m_options.solutions ? 1 : 0) + (m_options.steps ? 1 : 0);
    Pages pages(size, sink, stop, sections * m_puzzles.size());
    if (!layOutGrids(pages, false) || (m_options.solutions && !layOutGrids(pages, true)))
        return false;
    for (int puzzle = 0; m_options.steps && puzzle < std::ssize(m_puzzles); ++puzzle)
        if (!layOutSteps(pages, puzzle))
            return false;
    return true;
}

bool Booklet::layOutGrids(Pages& pages, bool solved) const
{
    const Tiling tiling = largestTiling(m_options.perPage, pages.room());
    const double left =
        (pages.room().width() + printGap - tiling.columns * (tiling.side + printGap)) / 2;
    const double rowHeight = (pages.room().height() + printGap) / tiling.rows;
    for (int puzzle = 0; puzzle < std::ssize(m_puzzles); ++puzzle) {
        const int slot = puzzle % m_options.perPage;
        const int row = slot / tiling.columns;
        const QPointF corner(left + slot % tiling.columns * (tiling.side + printGap),
                             row * rowHeight);
        const Outcome outcome = solveExactly(m_puzzles[puzzle]);
        BoardState state = BoardState::of({.clues = m_puzzles[puzzle]});
        if (solved)
            state.fillFrom(outcome.solution);
        pages.page.texts.push_back({corner, tiling.side, caption(puzzle, solved, outcome.verdict)});
        pages.page.figures.push_back(
            {{corner + QPointF(0, captionRoom), QSizeF(tiling.side, tiling.side)},
             {state},
             nullptr,
             BoardLayout::Labels::Hidden});
        ++pages.partsDone;
        if ((slot + 1 == m_options.perPage || puzzle + 1 == std::ssize(m_puzzles)) && !pages.turn())
            return false;
    }
    return true;
}

bool Booklet::layOutSteps(Pages& pages, int puzzle) const
{
    const Position start{.clues = m_puzzles[puzzle]};
    const auto storyboard = std::make_shared<const Storyboard>(
        Board(start), walkThrough(Board(start), m_options.walk, pages.stop), m_options.walk);
    const QSizeF room = pages.room();
    pages.page.texts.push_back(
        {{}, room.width(), tr("Puzzle %1, step by step").arg(m_numbers[puzzle]), {}, 54});
    double top = 1.5 * captionRoom;

    for (int index = 0; index <= storyboard->endScene(); ++index) {
        const Scene& scene = storyboard->scene(index);
        const Explanation words = storyboard->explanation(index);
        const bool isAboutCandidates =
            scene.needsCandidates && (scene.step == nullptr || !isSingle(scene.step->technique));
        const double side = std::min(
            {isAboutCandidates ? candidateFigure : plainFigure, room.width() * 0.6, room.height()});
        const QString heading = index == storyboard->endScene()
                                    ? words.title
                                    : tr("Step %1: %2").arg(scene.number, words.title);
        for (const Still& still : stillsOf(words)) {
            Page::Text text{{}, room.width() - side - printGap, heading, still.paragraphs};
            while (text.height() > room.height() && text.fontSize > 12)
                text.fontSize -= 2;

            const double height = std::max(side, text.height());
            if (top + height > room.height()) {
                if (!pages.turn())
                    return false;
                top = 0;
            }
            text.corner = {side + printGap, top + side / 24};
            pages.page.figures.push_back(
                {.area = {0, top, side, side},
                 .picture = {BoardState::of(start, scene, false), &scene, still.moment},
                 .storyboard = storyboard,
                 .hasPencilMarks = isAboutCandidates});
            pages.page.texts.push_back(std::move(text));
            top += height + printGap / 2;
        }
    }
    ++pages.partsDone;
    return pages.turn();
}

QString Booklet::caption(int puzzle, bool solved, Verdict verdict) const
{
    QString pattern = solved ? tr("Solution %1") : tr("Puzzle %1");
    if (verdict == Verdict::None)
        pattern = tr("Puzzle %1 (no solution)");
    else if (verdict == Verdict::Multiple)
        pattern = solved ? tr("Solution %1 (one of several)") : tr("Puzzle %1 (several solutions)");
    return pattern.arg(m_numbers[puzzle]);
}

} // namespace crosshatch::internal
