#include "tests/checker/marked_pattern.h"

#include "core/catalogue/catalogue.h"
#include "tests/checker/board_facts.h"
#include "tests/checker/premises.h"
#include "tests/checker/shapes.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

/// Works out the yield of each family's form. Where marks fit it in several ways, the best counts.
class MarkedPattern {
public:
    explicit MarkedPattern(const DrillAttempt& attempt)
        : m_attempt(attempt)
        , m_board(attempt.board)
        , m_technique(attempt.lesson.technique)
        , m_cells(attempt.answer.markedCells())
        , m_digits(attempt.answer.markedDigits())
    {
    }

    Yield yield() const
    {
        switch (familyOf(m_technique)) {
        case Family::Intersection:
            return ofIntersection();
        case Family::Subset:
            return ofSubset();
        case Family::Fish:
            return std::max(ofFish(allRows), ofFish(allColumns));
        case Family::ShortChain:
            return ofShortChain();
        case Family::Wing:
            return m_technique == Technique::WWing ? ofWWing() : ofPivotWing();
        case Family::Uniqueness:
            return m_technique == Technique::BugPlusOne ? ofGrave() : ofRectangle();
        case Family::Colouring:
            return ofColouring();
        case Family::SueDeCoq:
            return ofSueDeCoq();
        case Family::Chain:
            return m_attempt.lesson.marking == Marking::Sets ? ofSets() : ofStrands();
        case Family::Single:
        case Family::Exotic:
        case Family::Net:
        case Family::Contradiction:
            break;
        }
        return Yield::WrongForm;
    }

private:
    static Yield yieldIf(bool removes) { return removes ? Yield::Removals : Yield::Nothing; }

    /// Whether the premises of `marks` rule out a candidate that is not among `spared`.
    Yield ofPremises(std::vector<Mark> marks, const CandidateSet& spared) const
    {
        const Premises premises({.technique = m_technique, .marks = std::move(marks)}, m_board);
        for (Candidate candidate : CandidateSet(m_board) - spared) {
            Board supposed = m_board;
            supposed.place(candidate);
            if (!premises.canBeMetOn(supposed))
                return Yield::Removals;
        }
        return Yield::Nothing;
    }

    /// Each of `houses` must have the marked digits in a marked cell.
    Yield ofHouses(HouseSet houses) const
    {
        if (facts::placesOf(m_board, m_digits, houses) != m_cells)
            return Yield::WrongForm;
        return ofPremises({{Role::Base, houses, m_cells, m_digits}}, {m_cells, m_digits});
    }

    /// Each marked cell must take one of its candidates.
    Yield ofCells() const
    {
        return ofPremises({{Role::Base, {}, m_cells, DigitSet::all()}}, {m_cells, DigitSet::all()});
    }

    HouseSet housesFilledBy(CellSet places, DigitSet digits) const
    {
        HouseSet houses;
        for (House house : commonHouses(places))
            if (facts::placesOf(m_board, digits, {house}) == places)
                houses.insert(house);
        return houses;
    }

    Yield ofIntersection() const
    {
        if (!facts::liesInOne(m_cells, allBoxes) || !facts::liesInOne(m_cells, allLines))
            return Yield::WrongForm;
        const HouseSet source = m_technique == Technique::Pointing ? allBoxes : allLines;
        return ofHouses(commonHouses(m_cells) & source);
    }

    Yield ofSubset() const
    {
        const int size = m_attempt.lesson.size;
        if (m_cells.size() != size || !facts::liesInOne(m_cells))
            return Yield::WrongForm;
        if (m_attempt.lesson.marking == Marking::Cells)
            return facts::candidatesOf(m_board, m_cells).size() == size ? ofCells()
                                                                        : Yield::WrongForm;
        if (m_digits.size() != size || housesFilledBy(m_cells, m_digits).empty())
            return Yield::WrongForm;
        return yieldIf(!m_digits.contains(facts::candidatesOf(m_board, m_cells)));
    }

    Yield ofFish(HouseSet lines) const
    {
        const HouseSet base = facts::housesMet(m_cells, lines);
        const HouseSet crossed = facts::housesMet(m_cells, allLines - lines);
        if (m_technique == Technique::FinnedFish)
            return ofFinnedFish(base, crossed);
        const int size = m_attempt.lesson.size;
        return base.size() == size && crossed.size() == size ? ofHouses(base) : Yield::WrongForm;
    }

    /// A victim is on a covering line, and sees every place that the cover leaves out.
    Yield ofFinnedFish(HouseSet base, HouseSet crossed) const
    {
        if (base.size() < 2 || base.size() > 4 || !shapes::hasOneFin(m_cells, base)
            || facts::placesOf(m_board, m_digits, base) != m_cells)
            return Yield::WrongForm;
        for (Cell victim : facts::placesOf(m_board, m_digits, crossed) - m_cells) {
            const HouseSet cover = facts::housesMet((m_cells - peersOf(victim)) | victim, crossed);
            if (cover.size() <= base.size())
                return Yield::Removals;
        }
        return Yield::Nothing;
    }

    /// Two strong links, of which an end of one sees an end of the other.
    Yield ofShortChain() const
    {
        Yield best = Yield::WrongForm;
        for (const shapes::Halves& way :
             shapes::halvesOf(m_cells, HouseSet::all(), HouseSet::all())) {
            const HouseSet ofPair = housesFilledBy(way.pair, m_digits);
            const HouseSet ofRest = housesFilledBy(way.rest, m_digits);
            if (!ofPair.empty() && !ofRest.empty() && isJoined(way))
                best = std::max(best, ofHouses(ofPair | ofRest));
        }
        return best;
    }

    bool isJoined(const shapes::Halves& way) const
    {
        if (m_technique != Technique::EmptyRectangle)
            return facts::anySees(way.pair, way.rest);
        return std::ranges::any_of(shapes::crossesOver(way.rest),
                                   [&](CellSet cross) { return cross.intersects(way.pair); });
    }

    Yield ofPivotWing() const
    {
        const auto isPivot = [this](Cell pivot) {
            const CellSet pincers = m_cells - pivot;
            if (!pincers.hasTwo() || !peersOf(pivot).contains(pincers))
                return false;
            const int size = m_technique == Technique::XyWing ? 2 : 3;
            return shapes::pincersSuit(m_board, pivot, pincers)
                   && m_board.candidates(pivot).size() == size
                   && facts::candidatesOf(m_board, m_cells).size() == 3;
        };
        return std::ranges::any_of(m_cells, isPivot) ? ofCells() : Yield::WrongForm;
    }

    /// Every place for one digit of the twins, in some house, sees a twin.
    Yield ofWWing() const
    {
        Yield best = Yield::WrongForm;
        for (CellSet twins : shapes::twinsAmong(m_board, m_cells)) {
            const CellSet bridge = m_cells - twins;
            const DigitSet digits = m_board.candidates(twins.first());
            if (!(peersOf(twins.first()) | peersOf(twins.last())).contains(bridge))
                continue;
            for (Digit digit : digits) {
                const Candidates other{twins, (digits - digit).first()};
                if (!housesFilledBy(bridge, {digit}).empty())
                    best = std::max(best, yieldIf(facts::haveVictim(m_board, {&other, 1})));
            }
        }
        return best;
    }

    Yield ofRectangle() const
    {
        if (!shapes::isRectangle(m_cells) || !facts::housesMet(m_cells, allBoxes).hasTwo()
            || m_cells.intersects(m_board.clueCells()))
            return Yield::WrongForm;
        const CellSet diagonal{m_cells.first(), m_cells.last()};
        Yield best = Yield::WrongForm;
        for (Digit one : DigitSet::all())
            for (Digit other : DigitSet::all() - one)
                if (canAllHold(diagonal, one) && canAllHold(m_cells - diagonal, other))
                    best = std::max(best, ofDeadlyPair({one, other}));
        return best;
    }

    bool canAllHold(CellSet cells, Digit digit) const
    {
        return (m_board.placesFor(digit) | m_board.cellsHolding(digit)).contains(cells);
    }

    Yield ofDeadlyPair(DigitSet pair) const
    {
        return ofPremises(
            {{Role::Base, {}, m_cells, pair}, {Role::Extra, {}, m_cells, DigitSet::all() - pair}},
            {});
    }

    /// Without the marked candidates, every cell has two and every digit has two places or none.
    Yield ofGrave() const
    {
        Board grave = m_board;
        std::vector<Candidates> extras;
        for (Candidate extra : m_attempt.answer.candidates) {
            grave.remove(extra);
            extras.push_back({{extra.cell}, extra.digit});
        }
        for (Cell cell : grave.openCells())
            for (House house : housesOf(cell))
                for (Digit digit : grave.candidates(cell))
                    if (!grave.candidates(cell).hasTwo() || !grave.placesFor(digit, house).hasTwo())
                        return Yield::WrongForm;
        return yieldIf(facts::haveVictim(m_board, extras));
    }

    /// The cells must hang together by strong links or, in a remote pair, by seeing each other.
    Yield ofColouring() const
    {
        const bool isRemotePair = m_technique == Technique::RemotePair;
        HouseSet linking;
        for (House house : HouseSet::all()) {
            const CellSet inHouse = m_cells & cellsOf(house);
            if (inHouse.hasTwo()
                && (isRemotePair || housesFilledBy(inHouse, m_digits).contains(house)))
                linking.insert(house);
        }
        CellSet reached{m_cells.first()};
        for (int round = 0; round < m_cells.size(); ++round)
            reached |= m_cells & cellsOf(facts::housesMet(reached, linking));
        if (reached != m_cells)
            return Yield::WrongForm;
        if (!isRemotePair)
            return ofHouses(linking);
        return facts::candidatesOf(m_board, m_cells).hasTwo() ? ofCells() : Yield::WrongForm;
    }

    /// The cells have as many digits as cells, where a digit of both arms counts twice.
    Yield ofSueDeCoq() const
    {
        for (const shapes::CrossingAndArms& way : shapes::crossingsOf(m_cells)) {
            const DigitSet inBoth =
                facts::candidatesOf(m_board, way.inLine) & facts::candidatesOf(m_board, way.inBox);
            if (facts::candidatesOf(m_board, m_cells).size() + inBoth.size() == m_cells.size())
                return ofCells();
        }
        return Yield::WrongForm;
    }

    Yield ofSets() const
    {
        std::vector<CellSet> sets = shapes::setsOf(m_attempt.answer);
        const auto isTiedSet = [&](CellSet set) {
            return facts::isAlmostLocked(m_board, set)
                   && std::ranges::any_of(sets, [&](CellSet other) {
                          return !facts::tiesOf(m_board, set, other).empty();
                      });
        };
        if (std::ssize(sets) != m_attempt.lesson.size || !std::ranges::all_of(sets, isTiedSet))
            return Yield::WrongForm;
        for (std::size_t turn = 0; turn < sets.size(); ++turn) {
            if (endsHaveVictim(sets))
                return Yield::Removals;
            std::rotate(sets.begin(), sets.begin() + 1, sets.end());
        }
        return Yield::Nothing;
    }

    /// Whether a digit must be in the first set or the last, and a candidate sees it in both.
    bool endsHaveVictim(const std::vector<CellSet>& sets) const
    {
        const DigitSet shared =
            facts::candidatesOf(m_board, sets.front()) & facts::candidatesOf(m_board, sets.back());
        return std::ranges::any_of(shared, [&](Digit digit) {
            // A set that loses one digit holds all its others, so the next set loses those it is
            // tied by.
            DigitSet lost{digit};
            for (std::size_t next = 1; next < sets.size() && !lost.empty(); ++next)
                lost = facts::tiesOf(m_board, sets[next - 1], sets[next])
                       - (lost.hasOne() ? lost : DigitSet());
            const Candidates ends{m_board.placesFor(digit) & (sets.front() | sets.back()), digit};
            return !(lost - digit).empty() && facts::haveVictim(m_board, {&ends, 1});
        });
    }

    /// One end of a chain is true, and so is the end of one case.
    Yield ofStrands() const
    {
        const bool isChain = m_attempt.lesson.marking == Marking::Chain;
        if (!shapes::everyLinkHolds(m_attempt) || !(isChain || casesAreComplete()))
            return Yield::WrongForm;
        std::vector<Candidates> outcomes;
        for (const Strand& strand : m_attempt.answer.strands) {
            if (strand.empty())
                continue;
            const bool endsWeak = (strand.size() % 2 == 1) == isChain;
            outcomes.push_back(endsWeak && strand.size() > 1 ? strand[strand.size() - 2]
                                                             : strand.back());
            if (isChain)
                outcomes.push_back(strand.front());
        }
        return yieldIf(facts::haveVictim(m_board, outcomes));
    }

    bool casesAreComplete() const
    {
        CellSet cells;
        DigitSet digits;
        for (const Strand& strand : m_attempt.answer.strands)
            if (!strand.empty()) {
                cells |= strand.front().cells;
                digits.insert(strand.front().digit);
            }
        return cells.hasOne() ? m_board.candidates(cells.first()) == digits
                              : digits.hasOne() && !housesFilledBy(cells, digits).empty();
    }

    const DrillAttempt& m_attempt;
    const Board& m_board;
    Technique m_technique;
    CellSet m_cells;
    DigitSet m_digits;
};

} // namespace

Yield yieldOf(const DrillAttempt& attempt)
{
    return MarkedPattern(attempt).yield();
}

} // namespace crosshatch::internal
