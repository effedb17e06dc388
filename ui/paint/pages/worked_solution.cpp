#include "ui/paint/pages/worked_solution.h"

#include "core/path/puzzle_outcome.h"
#include "ui/model/playback/chosen_paths.h"
#include "ui/text/phrases.h"

#include <utility>

namespace crosshatch::internal {
namespace {

constexpr double plainFigure = 56 * millimetre;
/// Pencil marks need this much to be read at ease.
constexpr double candidateFigure = 104 * millimetre;
/// The least at which they are legible. Three fit on a page, with a heading.
constexpr double compactFigure = 70 * millimetre;
constexpr int headingSize = 54;
constexpr int compactTextSize = 36;

} // namespace

WorkedSolution::WorkedSolution(const NumberedPuzzle& puzzle, const WalkOptions& options,
                               bool foldsSingles, PageFlow& flow)
    : m_start{puzzle.position.clues}
    , m_storyboard(std::make_shared<const Storyboard>(
          puzzleBoard(puzzle.position),
          walkOn(puzzleBoard(puzzle.position), puzzle.chosenSteps, options, flow.stop), options))
    , m_foldsSingles(foldsSingles)
    , m_flow(flow)
{
}

bool WorkedSolution::layOut(const QString& heading)
{
    m_heading = heading;
    for (int index = 0; index <= m_storyboard->endScene(); ++index) {
        const int first = index;
        while (isFolded(index))
            ++index;
        m_singles = singlesFrom(first, index);
        if (!addScene(index))
            return false;
    }
    return m_foldsSingles || m_flow.finishPage();
}

bool WorkedSolution::isFolded(int scene) const
{
    const Step* step = m_storyboard->scene(scene).step;
    return m_foldsSingles && scene < m_storyboard->endScene() && step != nullptr
           && isSingle(step->technique);
}

Sentence WorkedSolution::singlesFrom(int first, int end) const
{
    QStringList placed;
    for (int index = first; index < end; ++index)
        placed << Phrase::effect(*m_storyboard->scene(index).step).replace(u' ', QChar::Nbsp);
    if (placed.empty())
        return {};
    //: {placed} is a list such as "r1c2 = 4, r5c5 = 9".
    return Sentence(placed.size() == 1 ? tr("Step {first}, a single: {placed}.")
                                       : tr("Steps {first} to {last}, singles: {placed}."),
                    {{"first", m_storyboard->scene(first).number},
                     {"last", m_storyboard->scene(end - 1).number},
                     {"placed", placed.join(", ")}});
}

bool WorkedSolution::addScene(int index)
{
    const Scene& scene = m_storyboard->scene(index);
    const Explanation words = m_storyboard->explanation(index);
    const bool isEnding = index == m_storyboard->endScene();
    if (isEnding && m_foldsSingles && scene.board.isFull())
        return addRow(std::nullopt, {});

    const bool isAboutCandidates =
        scene.needsCandidates && (scene.step == nullptr || !isSingle(scene.step->technique));
    const double wanted = !isAboutCandidates ? plainFigure
                          : m_foldsSingles   ? compactFigure
                                             : candidateFigure;
    const double side = std::min({wanted, m_flow.room().width() * 0.6, m_flow.room().height()});
    const QString heading =
        isEnding ? words.title : tr("Step %1: %2").arg(scene.number, words.title);
    return std::ranges::all_of(stillsOf(words), [&](const Still& still) {
        return addRow(
            Page::Figure{.area = {0, 0, side, side},
                         .picture = {BoardState::of(m_start, scene, false), &scene, still.moment},
                         .storyboard = m_storyboard,
                         .hasPencilMarks = isAboutCandidates},
            {.heading = heading, .paragraphs = still.paragraphs});
    });
}

bool WorkedSolution::addRow(std::optional<Page::Figure> figure, Page::Text text)
{
    const QSizeF room = m_flow.room();
    const double side = figure ? figure->area.width() : 0;
    const double left = figure ? side + printGap : 0;
    const auto heightOf = [](const Page::Text& each) {
        return each.heading.isEmpty() && each.paragraphs.empty() ? 0 : each.height() + printGap / 4;
    };

    Page::Text heading{{}, room.width(), std::exchange(m_heading, {}), {}, headingSize};
    Page::Text singles{.width = room.width() - left, .fontSize = compactTextSize};
    if (!m_singles.isEmpty())
        singles.paragraphs = {std::exchange(m_singles, {})};
    const double above = heightOf(heading) + heightOf(singles) + side / 24;
    text.width = singles.width;
    text.fontSize = m_foldsSingles ? compactTextSize : text.fontSize;
    while (above + heightOf(text) > room.height() && text.fontSize > 12)
        text.fontSize -= 2;
    const double height = std::max(heightOf(heading) + side, above + heightOf(text));
    if (!m_flow.makeRoomFor(height))
        return false;

    heading.corner = {0, m_flow.top};
    singles.corner = {left, m_flow.top + heightOf(heading) + side / 24};
    text.corner = {left, m_flow.top + above};
    if (figure) {
        figure->area.moveTop(m_flow.top + heightOf(heading));
        m_flow.page.figures.push_back(std::move(*figure));
    }
    for (const Page::Text& each : {heading, singles, text})
        if (heightOf(each) > 0)
            m_flow.page.texts.push_back(each);
    m_flow.top += height + printGap / 2;
    return true;
}

} // namespace crosshatch::internal
