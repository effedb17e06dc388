#include "tests/checker/checker.h"

#include "core/catalogue/catalogue.h"
#include "tests/checker/evidence.h"
#include "tests/checker/exotic_evidence.h"
#include "tests/checker/premises.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

/// That a candidate is true, or that it is false.
struct Claim {
    Candidate candidate;
    bool holds = true;

    Claim opposite() const { return {candidate, !holds}; }
    bool isSettledOn(const Board& board) const
    {
        const bool placed = board.grid()[candidate.cell] == candidate.digit;
        return holds ? placed : !placed && !board.has(candidate);
    }
    void assumeOn(Board& board) const
    {
        if (holds)
            board.place(candidate);
        else
            board.remove(candidate);
    }
};

std::vector<Claim> claimsOf(const Step& step)
{
    std::vector<Claim> claims;
    claims.reserve(step.removed.size() + 1);
    for (Candidate candidate : step.removed)
        claims.push_back({candidate, false});
    if (step.placed)
        claims.push_back({*step.placed, true});
    return claims;
}

std::string describeClaim(Claim claim)
{
    return "r" + std::to_string(claim.candidate.cell.row() + 1) + "c"
           + std::to_string(claim.candidate.cell.column() + 1) + (claim.holds ? " = " : " != ")
           + std::to_string(claim.candidate.digit.value());
}

bool showsExclusion(const Mark& mark, Candidate option, const Board& board)
{
    if (!mark.digits.contains(option.digit))
        return false;
    if (mark.role == Role::RemovedEarlier)
        return mark.cells.contains(option.cell) && !board.has(option);
    return mark.role == Role::Witness
           && std::ranges::any_of(mark.houses & housesOf(option.cell), [&](House house) {
                  return (mark.cells & cellsOf(house)).intersects(board.cellsHolding(option.digit));
              });
}

/// A single may not lean on pencil marks: of the nine options of its focus, each but the one that
/// it places must be excluded in the picture. A contradiction excludes them all.
Flaw flawInSingle(const Step& step, const Board& board)
{
    const Mark focus = mergedMarks(step, Role::Focus);
    const bool isCell = focus.cells.hasOne() && board.openCells().contains(focus.cells)
                        && focus.houses.empty() && focus.digits.empty();
    const bool isHouse =
        focus.cells.empty() && focus.houses.hasOne() && focus.digits.hasOne()
        && !board.cellsHolding(focus.digits.first()).intersects(cellsOf(focus.houses));
    if (!isCell && !isHouse)
        return "the focus is neither an open cell nor a digit missing from a house";
    if (!step.removed.empty() || step.placed.has_value() != isSingle(step.technique))
        return "a single places one digit, and a contradiction changes nothing";

    bool placesAnOption = !step.placed;
    for (Cell cell : (focus.cells | cellsOf(focus.houses)) & board.openCells())
        for (Digit digit : isCell ? DigitSet::all() : focus.digits) {
            const Candidate option{cell, digit};
            const auto excludes = [&](const Mark& mark) {
                return showsExclusion(mark, option, board);
            };
            if (step.placed == option)
                placesAnOption = true;
            else if (std::ranges::none_of(step.marks, excludes))
                return "nothing shown rules out " + describeClaim({option});
        }
    return placesAnOption ? Flaw() : "the placement lies outside the focus";
}

/// Each claim follows if its opposite leaves no way to satisfy the premises shown.
Flaw flawInPattern(const Step& step, const Board& board)
{
    const Premises premises(step, board);
    const bool isCounted = step.technique == Technique::Msls || step.technique == Technique::SkLoop;
    for (Claim claim : claimsOf(step)) {
        Board supposed = board;
        claim.opposite().assumeOn(supposed);
        if (isCounted ? !lacksDigitsOn(step, supposed) : premises.canBeMetOn(supposed))
            return "the evidence does not give " + describeClaim(claim);
    }
    return std::nullopt;
}

/// Whether some branch's assumption must be right if `claim` is wrong.
bool branchesCoverEveryCase(const Step& step, Claim claim, Board board)
{
    claim.opposite().assumeOn(board);
    for (const Branch& branch : step.branches) {
        const Claim assumed{branch.assumed, branch.holds};
        if (assumed.isSettledOn(board))
            return true;
        if (board.has(branch.assumed))
            assumed.opposite().assumeOn(board);
    }
    return std::ranges::any_of(step.branches, [&](const Branch& branch) {
        const Candidate last = branch.assumed;
        const CellSet homes = board.placesFor(last.digit) | board.cellsHolding(last.digit);
        return (board.openCells().contains(last.cell) && board.candidates(last.cell).empty())
               || std::ranges::any_of(housesOf(last.cell), [&](House house) {
                      return !homes.intersects(cellsOf(house));
                  });
    });
}

Flaw flawInBranch(const Branch& branch, const std::vector<Claim>& claims, Board board)
{
    const Claim assumed{branch.assumed, branch.holds};
    const std::string context = "supposing " + describeClaim(assumed) + ": ";
    if (!board.has(branch.assumed))
        return context + "that is no candidate";
    assumed.assumeOn(board);
    for (const Step& inner : branch.steps) {
        if (const Flaw flaw = flawIn(inner, board))
            return context + *flaw;
        for (Claim claim : claimsOf(inner))
            claim.assumeOn(board);
    }
    if (!branch.steps.empty() && branch.steps.back().technique == Technique::Contradiction)
        return std::nullopt;
    for (Claim claim : claims)
        if (!claim.isSettledOn(board))
            return context + "neither a contradiction nor " + describeClaim(claim) + " is reached";
    return std::nullopt;
}

Flaw flawInCases(const Step& step, const Board& board)
{
    const std::vector<Claim> claims = claimsOf(step);
    for (const Branch& branch : step.branches)
        if (Flaw flaw = flawInBranch(branch, claims, board))
            return flaw;
    for (Claim claim : claims)
        if (!branchesCoverEveryCase(step, claim, board))
            return "the branches leave a case open for " + describeClaim(claim);
    return std::nullopt;
}

Flaw flawInArgument(const Step& step, const Board& board)
{
    const std::vector<Claim> claims = claimsOf(step);
    for (Claim claim : claims)
        if (!board.has(claim.candidate))
            return describeClaim(claim) + " is about no candidate";
    if (step.placed && std::ranges::find(step.removed, *step.placed) != step.removed.end())
        return "the step removes what it places";
    if (Flaw flaw = flawInEvidence(step, board))
        return flaw;
    if (isSingle(step.technique) || step.technique == Technique::Contradiction)
        return flawInSingle(step, board);
    if (claims.empty())
        return "the step changes nothing";
    return step.branches.empty() ? flawInPattern(step, board) : flawInCases(step, board);
}

} // namespace

Flaw flawIn(const Step& step, const Board& before)
{
    if (const Flaw flaw = flawInArgument(step, before))
        return std::string(techniqueId(step.technique)) + ": " + *flaw;
    return std::nullopt;
}

} // namespace crosshatch::internal
