#include "core/techniques/nets/propagator.h"

#include "core/board/lone_places.h"

namespace crosshatch::internal {
namespace {

DigitSet digitsAbove(Digit digit)
{
    return DigitSet::all()
           - DigitSet::fromBits(static_cast<DigitSet::Bits>((2 << digit.index()) - 1));
}

} // namespace

Propagator::Propagator(const Board& board)
    : m_possible(board)
    , m_open(board.openCells())
{
    for (Digit digit : DigitSet::all())
        m_possible.places(digit) |= board.cellsHolding(digit);
}

void Propagator::place(Candidate candidate)
{
    const CellSet cell{candidate.cell};
    const CellSet places = m_possible.places(candidate.digit) - peersOf(candidate.cell);
#pragma GCC unroll 9
    for (int digit = 0; digit < Digit::count; ++digit)
        m_possible.places(Digit(digit)) -= cell;
    m_possible.places(candidate.digit) = places;
    m_open -= cell;
}

void Propagator::apply(const Inference& inference, Trail* trail)
{
    if (inference.isSingle())
        place(inference.candidate());
    else if (inference.rule == Rule::Link)
        remove(inference.victims() & candidates());
    else
        remove(inference.victims());
    if (trail)
        trail->push_back(inference);
}

// Each wave places only the singles that were there when it began. Breadth first like this, a
// contradiction is reached by the shortest road.
bool Propagator::followSingles(Trail* trail)
{
    while (true) {
        const Tally<CellSet> cells = tallyOfCells(m_possible);
        if (cells.once != CellSet::all())
            return false;

        CandidateSet singles;
        DigitSet digits;
        for (Digit digit : DigitSet::all()) {
            const LonePlaces lone(m_possible.places(digit));
            if (lone.missesAHouse())
                return false;
            singles.places(digit) = placesFor(digit) & (lone.inHouses() | (m_open - cells.twice));
            if (!singles.places(digit).empty())
                digits.insert(digit);
        }
        if (digits.empty())
            return true;

        for (Digit digit : digits)
            for (Cell cell : singles.places(digit)) {
                if (!m_possible.contains(Candidate{cell, digit}))
                    continue;
                place({cell, digit});
                if (trail)
                    trail->push_back(Inference::about(Rule::NakedSingle, {cell, digit}));
            }
    }
}

bool Propagator::followPatterns(Trail* trail)
{
    while (followSingles(trail))
        if (!applyIntersections(trail) && !applyNakedPairs(trail) && !applyHiddenPairs(trail))
            return true;
    return false;
}

Trail Propagator::deadEnds() const
{
    Trail ends;
    for (Cell cell : m_open - m_possible.cells())
        ends.push_back({Rule::NakedSingle, {}, {}, {cell}});
    for (Digit digit : DigitSet::all()) {
        if (!LonePlaces(m_possible.places(digit)).missesAHouse())
            continue;
        for (House house : HouseSet::all())
            if (!m_possible.places(digit).intersects(cellsOf(house)))
                ends.push_back({Rule::HiddenSingle, {digit}, house, {}});
    }
    return ends;
}

// Two places in a box and a line lie in their crossing, so a house's first and last places name the
// only other house that can hold them all.
bool Propagator::applyIntersections(Trail* trail)
{
    bool applied = false;
    for (Digit digit : DigitSet::all()) {
        for (House house : HouseSet::all()) {
            const CellSet places = placesFor(digit) & cellsOf(house);
            if (!places.hasSeveral())
                continue;
            const HouseSet others = (housesOf(places.first()) & housesOf(places.last())) - house;
            if (others.empty())
                continue;
            const CellSet cover = cellsOf(others.first());
            if (!cover.contains(places) || (placesFor(digit) & cover) == places)
                continue;
            const Rule rule = house.isBox() ? Rule::Pointing : Rule::Claiming;
            apply({rule, {digit}, house, cover & cellsOf(house)}, trail);
            applied = true;
        }
    }
    return applied;
}

bool Propagator::applyNakedPairs(Trail* trail)
{
    CellSet once;
    CellSet twice;
    CellSet thrice;
    for (Digit digit : DigitSet::all()) {
        thrice |= twice & placesFor(digit);
        twice |= once & placesFor(digit);
        once |= placesFor(digit);
    }
    for (Digit low : DigitSet::all())
        for (Digit high : digitsAbove(low)) {
            const CellSet alike = (placesFor(low) & placesFor(high)) - thrice;
            if (!alike.hasSeveral())
                continue;
            for (Cell cell : alike)
                for (Cell partner : alike& peersOf(cell))
                    if (applyIfUseful({Rule::NakedPair, {low, high}, {}, {cell, partner}}, trail))
                        return true;
        }
    return false;
}

bool Propagator::applyHiddenPairs(Trail* trail)
{
    Table<Digit, HouseSet> twoPlaces;
    for (Digit digit : DigitSet::all())
        for (House house : HouseSet::all())
            if ((placesFor(digit) & cellsOf(house)).hasTwo())
                twoPlaces[digit].insert(house);

    for (Digit low : DigitSet::all())
        for (Digit high : digitsAbove(low))
            for (House house : twoPlaces[low] & twoPlaces[high]) {
                const CellSet cells = placesFor(low) & cellsOf(house);
                if (placesFor(high).contains(cells)
                    && applyIfUseful({Rule::HiddenPair, {low, high}, house, cells}, trail))
                    return true;
            }
    return false;
}

bool Propagator::applyIfUseful(const Inference& inference, Trail* trail)
{
    if (!inference.victims().intersects(m_possible))
        return false;
    apply(inference, trail);
    return true;
}

} // namespace crosshatch::internal
