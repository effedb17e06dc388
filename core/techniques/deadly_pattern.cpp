#include "core/techniques/deadly_pattern.h"

#include "core/techniques/pattern.h"

namespace crosshatch::internal {
namespace {

/// The pattern's own candidates in the cells that have extra ones, except for `spared`.
std::vector<Candidate> ordinaryRoofCandidates(const Board& board, const DeadlyPattern& pattern,
                                              DigitSet spared)
{
    std::vector<Candidate> candidates;
    for (Cell cell : pattern.roof)
        for (Digit digit : board.candidates(cell) - spared)
            if (!pattern.extras[digit].contains(cell))
                candidates.push_back({cell, digit});
    return candidates;
}

} // namespace

DigitSet DeadlyPattern::extraDigits() const
{
    DigitSet digits;
    for (Digit digit : DigitSet::all())
        if (!extras[digit].empty())
            digits.insert(digit);
    return digits;
}

Step DeadlyPattern::step(std::vector<Candidate> removed, bool showExtras) const
{
    Step step{.technique = technique,
              .difficulty = difficulty,
              .removed = std::move(removed),
              .marks = {body}};
    if (showExtras)
        for (Digit digit : extraDigits())
            step.marks.push_back({Role::Extra, {}, extras[digit], {digit}});
    return step;
}

Search addLoneRoof(const Board& board, const DeadlyPattern& pattern, StepSink& found)
{
    if (!pattern.roof.hasOne())
        return Search::Continue;
    return found.add(pattern.step(ordinaryRoofCandidates(board, pattern, {}), true));
}

Search addSharedExtra(const Board& board, const DeadlyPattern& pattern, StepSink& found)
{
    const DigitSet extra = pattern.extraDigits();
    if (!pattern.roof.hasSeveral() || !extra.hasOne())
        return Search::Continue;
    const CellSet victims = board.placesFor(extra.first()) & commonPeers(pattern.roof);
    if (victims.empty())
        return Search::Continue;
    return found.add(pattern.step(candidatesIn(board, victims, extra), true));
}

Search addExtrasInSubset(const Board& board, const DeadlyPattern& pattern, StepSink& found)
{
    const DigitSet extra = pattern.extraDigits();
    if (!pattern.roof.hasSeveral() || !extra.hasSeveral())
        return Search::Continue;
    for (int size = extra.size(); size <= pattern.largestSubset; ++size)
        for (House house : commonHouses(pattern.roof)) {
            const CellSet others = (board.openCells() & cellsOf(house)) - pattern.roof;
            Table<Cell, DigitSet> candidates;
            for (Cell cell : others)
                candidates[cell] = board.candidates(cell);
            const auto add = [&](CellSet partners, DigitSet digits) {
                const CellSet victims = placesForAny(board, digits) & (others - partners);
                if (victims.empty() || digits.size() != size)
                    return Search::Continue;
                Step step = pattern.step(candidatesIn(board, victims, digits), true);
                step.difficulty += size - 1;
                step.marks.push_back({Role::Cover, {house}, partners, digits});
                return found.add(std::move(step));
            };
            if (forEachTightChoice(others, candidates, size - 1, size, add, {}, extra)
                == Search::Stop)
                return Search::Stop;
        }
    return Search::Continue;
}

Search addLockedRoof(const Board& board, const DeadlyPattern& pattern, StepSink& found)
{
    if (pattern.roof.size() != 2)
        return Search::Continue;
    for (Digit locked : digitsIn(board, pattern.roof) - pattern.extraDigits())
        for (House house : commonHouses(pattern.roof)) {
            const CellSet places = board.placesFor(locked, house);
            if (!pattern.roof.contains(places))
                continue;
            std::vector<Candidate> removed = ordinaryRoofCandidates(board, pattern, {locked});
            if (removed.empty())
                break;
            Step step = pattern.step(std::move(removed), true);
            step.marks.push_back({Role::Cover, {house}, places, {locked}});
            if (found.add(std::move(step)) == Search::Stop)
                return Search::Stop;
            break;
        }
    return Search::Continue;
}

} // namespace crosshatch::internal
