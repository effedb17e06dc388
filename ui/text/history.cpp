#include "ui/text/history.h"

#include "core/rating/removal.h"
#include "core/techniques/exotic/exocet_shape.h"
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

bool showsPatternOf(const Step& earlier, const Step& step)
{
    const auto isShown = [&earlier](const Mark& mark) {
        const bool namesPattern =
            mark.houses.empty()
            && (mark.role == Role::Base || (mark.role == Role::Extra && mark.digits.empty()));
        return !namesPattern || std::ranges::count(earlier.marks, mark.cells, &Mark::cells) > 0;
    };
    return earlier.technique == step.technique && std::ranges::all_of(step.marks, isShown);
}

/// The first step within `within`, at any depth, that shows the pattern of `step`, with its number.
std::pair<const Step*, QString> findPatternOf(const Step& step, const Step& within,
                                              const QString& number)
{
    if (showsPatternOf(within, step))
        return {&within, number};
    int count = 0;
    for (const Branch& branch : within.branches)
        for (const Step& line : branch.steps)
            if (auto found = findPatternOf(step, line, number + '.' + QString::number(++count));
                found.first)
                return found;
    return {};
}

} // namespace

void History::followNet(const Step& net, const QString& number, const Step& line, Board& board)
{
    if (m_net == nullptr) {
        m_net = &net;
        m_netNumber = number;
    }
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

QString History::firstShowing(const Step& step) const
{
    std::pair<const Step*, QString> found;
    for (std::size_t index = 0; index < m_path.size() && !found.first; ++index)
        found = findPatternOf(step, m_path[index], QString::number(index + 1));
    if (!found.first && m_net != nullptr)
        found = findPatternOf(step, *m_net, m_netNumber);
    return found.first == &step ? QString() : found.second;
}

Grounds History::groundsOf(const Step& step, const Board& board) const
{
    // The words blame a missing candidate on a witness or on a filled cell wherever they can, even
    // if an earlier line had removed it already.
    CandidateSet missing = premisesOf(step, board);
    // What an exocet says was settled before the net, whatever its cross lines have lost since.
    if (step.technique == Technique::Exocet)
        missing -= CandidateSet(exocetsIn(step).front().outerCells(), DigitSet::all());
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
