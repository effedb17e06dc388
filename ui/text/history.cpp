#include "ui/text/history.h"

#include "core/rating/removal.h"
#include "ui/text/phrases.h"
#include "ui/text/step_parts.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

bool holdsLine(const Branch& branch, const Step& line);

bool holdsLine(const Step& net, const Step& line)
{
    return std::ranges::any_of(net.branches,
                               [&line](const Branch& branch) { return holdsLine(branch, line); });
}

bool holdsLine(const Branch& branch, const Step& line)
{
    return std::ranges::any_of(branch.steps, [&line](const Step& step) {
        return &step == &line || holdsLine(step, line);
    });
}

} // namespace

void History::followNet(const Step& net, const QString& number, const Step& line, Board& board)
{
    // Lines are numbered on from one branch to the next.
    qsizetype count = 0;
    auto branch = net.branches.begin();
    for (; !holdsLine(*branch, line); ++branch)
        count += std::ssize(branch->steps);

    CandidateSet before(board);
    const auto record = [&](const QString& lineNumber, std::optional<Candidate> placed) {
        const CandidateSet after(board);
        m_lines.push_back({lineNumber, placed, before - after});
        before = after;
    };
    applyAssumption(*branch, board);
    record(number, branch->holds ? std::optional(branch->assumed) : std::nullopt);
    m_lines.back().assumption = Phrase::effect(branch->holds ? Step{.placed = branch->assumed}
                                                             : Step{.removed = {branch->assumed}});
    for (const Step& step : branch->steps) {
        if (&step == &line)
            return;
        const QString stepNumber = number + '.' + QString::number(++count);
        if (holdsLine(step, line)) {
            followNet(step, stepNumber, line, board);
            return;
        }
        applyStep(step, board);
        record(stepNumber, step.placed);
    }
}

QStringList History::stepsRemoving(CandidateSet candidates) const
{
    QStringList numbers;
    for (std::size_t index = 0; index < m_path.size(); ++index)
        if (const CandidateSet removed(m_path[index].removed); candidates.intersects(removed)) {
            numbers << QString::number(index + 1);
            candidates -= removed;
        }
    for (const Line& line : m_lines)
        if (candidates.intersects(line.lost)) {
            numbers << line.number;
            candidates -= line.lost;
        }
    return candidates.empty() ? numbers : QStringList();
}

Grounds History::groundsOf(const Step& step, const Board& board) const
{
    // The words blame a missing candidate on a witness or on a filled cell wherever they can, even
    // if an earlier line had removed it already.
    CandidateSet missing = premisesOf(step, board);
    CellSet filled;
    for (const Mark& mark : confiningMarks(step, board)) {
        if (mark.role == Role::Witness) {
            filled |= mark.cells;
            missing -= conflictsOf({mark.cells.first(), mark.digits.first()});
        } else {
            missing -= CandidateSet(mark.cells, mark.digits);
        }
    }
    CandidateSet lostInNet;
    for (const Line& line : m_lines)
        lostInNet |= line.lost;
    filled |= (missing & lostInNet).cells() - board.openCells();
    missing -= CandidateSet(filled, DigitSet::all());

    Grounds grounds;
    for (const Line& line : m_lines) {
        if (!missing.intersects(line.lost) && !(line.placed && filled.contains(line.placed->cell)))
            continue;
        if (line.assumption.isEmpty())
            grounds.lines << line.number;
        else
            grounds.assumptions << line.assumption;
    }
    return grounds;
}

} // namespace crosshatch::internal
