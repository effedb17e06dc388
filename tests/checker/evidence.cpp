#include "tests/checker/evidence.h"

#include "core/board/candidate_set.h"
#include "core/catalogue/catalogue.h"
#include "tests/checker/exotic_evidence.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

bool isMarkTrue(const Mark& mark, const Board& board)
{
    if (mark.digits.empty())
        return true;
    CellSet possible;
    CellSet holding;
    for (Digit digit : mark.digits) {
        possible |= board.placesFor(digit);
        holding |= board.cellsHolding(digit);
    }
    if (mark.role == Role::RemovedEarlier)
        return !mark.cells.intersects(possible | holding);
    return (mark.role == Role::Witness ? holding : possible | holding).contains(mark.cells);
}

/// Of n cells in a house, each needs a digit of its own. Without the link's two, too few are left.
bool isLockedSetLinkTrue(const Link& link, const Board& board)
{
    DigitSet left;
    for (Digit digit : DigitSet::all()) {
        CellSet places = board.placesFor(digit) & link.lockedSet;
        for (const Candidates& end : {link.from, link.to})
            if (end.digit == digit)
                places -= end.cells;
        if (!places.empty())
            left.insert(digit);
    }
    return board.openCells().contains(link.lockedSet) && !commonHouses(link.lockedSet).empty()
           && left.size() < link.lockedSet.size();
}

bool isLinkTrue(const Link& link, const Board& board)
{
    for (const Candidates& end : {link.from, link.to})
        if (end.cells.empty() || !board.placesFor(end.digit).contains(end.cells))
            return false;
    if (link.strong && !link.lockedSet.empty())
        return isLockedSetLinkTrue(link, board);

    const CellSet cells = link.from.cells | link.to.cells;
    if (link.from.digit != link.to.digit)
        return cells.hasOne() && (!link.strong || board.candidates(cells.first()).size() == 2);
    if (!link.house || !cellsOf(*link.house).contains(cells))
        return false;
    return link.strong ? cells == board.placesFor(link.from.digit, *link.house)
                       : !link.from.cells.intersects(link.to.cells);
}

bool isArguedLinkByLink(Technique technique)
{
    switch (familyOf(technique)) {
    case Family::ShortChain:
    case Family::Chain:
        return true;
    case Family::Single:
    case Family::Intersection:
    case Family::Subset:
    case Family::Fish:
    case Family::Wing:
    case Family::Uniqueness:
    case Family::Colouring:
    case Family::SueDeCoq:
    case Family::Exotic:
    case Family::Net:
    case Family::Contradiction:
        break;
    }
    return false;
}

/// Strong and weak links alternate, end to end. In a forcing chain, a strand that has arrived at
/// the removals is followed by another.
bool isUnbroken(const Step& step)
{
    const auto isBreak = [&step](const Link& link, const Link& next) {
        const bool arrived =
            step.technique == Technique::ForcingChain && !link.strong
            && CandidateSet(link.to.cells, {link.to.digit}) == CandidateSet(step.removed);
        return !(link.to == next.from && link.strong != next.strong) && !(arrived && !next.strong);
    };
    return !step.links.empty()
           && std::ranges::adjacent_find(step.links, isBreak) == step.links.end();
}

bool followsEveryAlternative(const Step& step)
{
    const Mark alternatives = mergedMarks(step, Role::Base);
    for (Cell cell : alternatives.cells)
        for (Digit digit : alternatives.digits) {
            const auto startsThere = [&](const Link& link) {
                return !link.strong && link.from == Candidates{{cell}, digit};
            };
            if (std::ranges::none_of(step.links, startsThere))
                return false;
        }
    return true;
}

} // namespace

Flaw flawInEvidence(const Step& step, const Board& board)
{
    for (std::size_t index = 0; index < step.marks.size(); ++index)
        if (!isMarkTrue(step.marks[index], board))
            return "mark " + std::to_string(index + 1) + " shows what is not on the board";
    for (std::size_t index = 0; index < step.links.size(); ++index)
        if (!isLinkTrue(step.links[index], board))
            return "link " + std::to_string(index + 1) + " does not hold";
    if (isArguedLinkByLink(step.technique) && !isUnbroken(step))
        return "the chain is broken";
    if (step.technique == Technique::ForcingChain && !followsEveryAlternative(step))
        return "an alternative is not followed";
    return flawInExoticEvidence(step, board);
}

} // namespace crosshatch::internal
