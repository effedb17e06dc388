#include "ui/model/workbench/tools.h"

#include "ui/model/workbench/workbench.h"
#include "ui/text/phrases.h"

namespace crosshatch::internal {

void EnterTool::enter(CellSet cells, Digit digit)
{
    write(cells, digit, tr("enter %1 in %2").arg(Phrase::digit(digit), Phrase::cells(cells)));
}

void EnterTool::erase(CellSet cells)
{
    write(cells, std::nullopt, tr("clear %1").arg(Phrase::cells(cells)));
}

QUndoStack* EnterTool::history()
{
    return m_bench.document().undoStack();
}

void EnterTool::write(CellSet cells, std::optional<Digit> digit, const QString& undoText)
{
    if (cells.empty())
        return;
    Grid clues = m_bench.clues();
    for (Cell cell : cells)
        clues.set(cell, digit);
    m_bench.document().editClues(clues, undoText, cells.first());
}

void WatchTool::enter(CellSet cells, Digit digit)
{
    if (cells.hasOne())
        m_bench.quiz().answer({cells.first(), digit});
}

void WatchTool::pressSpace(CellSet /*cells*/)
{
    m_bench.playback().toggle();
}

bool WatchTool::alwaysHasCursor() const
{
    return m_bench.playback().isTrying();
}

bool WatchTool::pressArrow(int direction)
{
    if (m_bench.playback().isTrying())
        return false;
    direction > 0 ? m_bench.playback().stepForward() : m_bench.playback().stepBack();
    return true;
}

QUndoStack* WatchTool::history()
{
    return m_bench.document().undoStack();
}

void WatchGameTool::enter(CellSet cells, Digit digit)
{
    if (cells.empty())
        return;
    m_bench.follow(Intent::ChooseSolve);
    m_bench.tool().enter(cells, digit);
}

QUndoStack* WatchGameTool::history()
{
    return m_bench.game().history();
}

void SolveTool::enter(CellSet cells, Digit digit)
{
    const Aids& aids = m_bench.aids();
    if (aids.brush != Colour::None)
        m_bench.game().colourMarks(cells, digit, aids.brush, aids.showsCandidates);
    else if (aids.pencil || cells.hasSeveral())
        toggleNote(cells, digit);
    else
        m_bench.game().enter(cells, digit,
                             aids.typesIn ? GameEvent::Kind::CopiedMove : GameEvent::Kind::OwnMove);
}

void SolveTool::erase(CellSet cells)
{
    m_bench.game().erase(cells);
}

void SolveTool::toggleNote(CellSet cells, Digit digit)
{
    m_bench.game().toggleNote(cells, digit, m_bench.aids().showsCandidates);
}

void SolveTool::pressSpace(CellSet /*cells*/)
{
    if (m_bench.playback().storyboard()->playsWithinGame())
        m_bench.playback().toggle();
}

bool SolveTool::pressArrow(int direction)
{
    return m_bench.playback().storyboard()->playsWithinGame()
           && WatchTool(m_bench).pressArrow(direction);
}

bool SolveTool::movesOn() const
{
    return m_bench.aids().typesIn;
}

QUndoStack* SolveTool::history()
{
    return m_bench.game().history();
}

} // namespace crosshatch::internal
