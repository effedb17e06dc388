#include "tests/checker/fault_checker.h"

#include "core/answer/pattern_check.h"
#include "core/catalogue/catalogue.h"
#include "core/exact/solver.h"
#include "tests/checker/board_facts.h"
#include "tests/checker/checker.h"
#include "tests/checker/marked_pattern.h"
#include "tests/checker/premises.h"
#include "tests/checker/shapes.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

/// A fault, as a claim about an attempt.
class FaultClaim {
public:
    FaultClaim(const Fault& fault, const DrillAttempt& attempt)
        : m_fault(fault)
        , m_attempt(attempt)
        , m_lesson(attempt.lesson)
        , m_board(attempt.board)
        , m_marked(attempt.answer.markedCells())
        , m_markedDigits(attempt.answer.markedDigits())
    {
    }

    /// "That digit is right" or "The link does not hold", which some sentences start with.
    bool prefaceIsTrue() const
    {
        if (m_fault.soundAs && isSingle(*m_fault.soundAs))
            return solution()[m_marked.first()] == m_markedDigits.first();
        if (!m_fault.link || m_fault.kind == Fault::Kind::NotWithinCell)
            return true;
        return (isAboutRemovals() || isDrawn(*m_fault.link))
               && !shapes::holds(*m_fault.link, m_attempt);
    }

    // NOLINTNEXTLINE(readability-function-size): one case for each kind, so that none is forgotten.
    bool sentenceIsTrue() const
    {
        using Kind = Fault::Kind;
        const CellSet cells = m_fault.cells;
        const CellSet culprits = m_fault.culprits;
        const DigitSet digits = m_fault.digits;
        const HouseSet houses = m_fault.houses;
        const int wanted = m_fault.wanted;
        const CellSet places = facts::placesOf(m_board, digits, houses);
        const DigitSet candidates = facts::candidatesOf(m_board, cells);
        const bool isMarked =
            !cells.empty() && (m_marked | m_attempt.removals.cells()).contains(cells);
        const bool isOneMarked = isMarked && cells.hasOne();
        const bool isDigitInHouse = digits.hasOne() && houses.hasOne();

        switch (m_fault.kind) {
        case Kind::NothingMarked:
            return isAboutRemovals() ? m_attempt.removals.empty() : m_marked.empty();
        case Kind::Filled:
            return isOneMarked && m_board.grid()[cells.first()].has_value();
        case Kind::MissingCandidate:
            return isOneMarked && digits.hasOne() && !candidates.intersects(digits);
        case Kind::CellCount:
            return wanted == fewestCells() && m_marked.size() != wanted;
        case Kind::TooFewCells:
            return wanted == fewestCells() && m_marked.size() < wanted;
        case Kind::DigitCount:
            return wanted == m_lesson.size && digits == m_markedDigits && digits.size() != wanted;
        case Kind::SeveralDigits:
            return isAboutOneDigit() && digits == m_markedDigits && digits.hasSeveral();
        case Kind::NotInOneHouse:
            return isMarked && !facts::liesInOne(cells);
        case Kind::NotInOneBox:
            return isMarked && !facts::liesInOne(cells, allBoxes);
        case Kind::NotInOneLine:
            return isMarked && !facts::liesInOne(cells, allLines);
        case Kind::AllInOneHouse:
            return cells == m_marked && houses.hasOne() && facts::liesInOne(cells, houses);

        case Kind::Repeats:
            return isOneMarked && isDigitInHouse && digits == m_markedDigits && culprits.hasOne()
                   && facts::liesInOne(cells | culprits, houses)
                   && m_board.grid()[culprits.first()] == digits.first();
        case Kind::NotLastCell:
            return isOneMarked && std::ranges::all_of(housesOf(cells.first()), [&](House house) {
                       return ((culprits - cells) & m_board.openCells()).intersects(cellsOf(house));
                   });
        case Kind::ThirdPlace:
            return isMarked && isDigitInHouse && cells.hasTwo() && culprits.hasOne()
                   && places - cells == culprits && places.size() == 3;
        case Kind::OtherPlace:
            return isDigitInHouse && !culprits.empty() && places - cells == culprits;
        case Kind::OtherCandidate:
            return isOneMarked && !digits.empty() && candidates.contains(digits)
                   && digits != candidates;
        case Kind::CandidatesOfCell:
            return isOneMarked && digits == candidates && digits.size() != wanted;
        case Kind::CandidatesOfCells:
            return isMarked && cells.hasSeveral() && digits == candidates
                   && digits.size() != wanted;
        case Kind::Unseen:
            return isOneMarked && culprits.hasOne() && !facts::liesInOne(cells | culprits);
        case Kind::SeesNone:
            return isOneMarked && !culprits.empty() && !facts::anySees(cells, culprits);

        case Kind::LineCount:
            return wanted == m_lesson.size && areTheMarkedLines(houses) && houses.size() != wanted;
        case Kind::FishSize:
            return std::ranges::none_of(std::array{allRows, allColumns}, [this](HouseSet lines) {
                const int count = facts::housesMet(m_marked, lines).size();
                return count >= 2 && count <= 4;
            });
        case Kind::ScatteredFins:
            return areTheMarkedLines(houses) && wanted == houses.size()
                   && !shapes::hasOneFin(facts::placesOf(m_board, m_markedDigits, houses), houses);
        case Kind::NotParallelLines:
            return !liesInTwoPairs(allRows) && !liesInTwoPairs(allColumns);
        case Kind::NotRowAndColumn:
            return shapes::halvesOf(m_marked, allRows, allColumns).empty();
        case Kind::NotBoxAndHouse:
            return shapes::boxAndPairOf(m_marked).empty();
        case Kind::NotJoined:
            return housesHoldPairsApart();
        case Kind::NoCross:
            return isDigitInHouse && allBoxes.contains(houses)
                   && shapes::crossesOver(places).empty();
        case Kind::MissesCross:
            return isMarked && cells.hasTwo() && missesEveryCross(cells);
        case Kind::PincerDigits:
            return isOneMarked && culprits == m_marked - cells && culprits.hasTwo()
                   && !shapes::pincersSuit(m_board, cells.first(), culprits);
        case Kind::NoTwins:
            return shapes::twinsAmong(m_board, m_marked).empty();
        case Kind::NotRectangle:
            return cells == m_marked && !shapes::isRectangle(cells);
        case Kind::BoxCount:
            return shapes::isRectangle(m_marked) && !facts::housesMet(m_marked, allBoxes).hasTwo();
        case Kind::NoPlainCorner:
            return std::ranges::none_of(
                m_marked, [this](Cell corner) { return m_board.candidates(corner).hasTwo(); });
        case Kind::Clue:
            return isOneMarked && m_board.clueCells().contains(cells);
        case Kind::TooFewSolved:
            return (m_marked - m_board.openCells()).size() < 2;
        case Kind::NotSwappable:
            return isMarked && cells.hasTwo() && !facts::liesInOne(cells, allLines)
                   && !shapes::canHoldTheSame(m_board, cells);
        case Kind::NotExtra:
            return isOneMarked && isDigitInHouse && places.hasTwo() && places.contains(cells);
        case Kind::NotAtCrossing:
            return shapes::crossingsOf(m_marked).empty();
        case Kind::PoorCrossing:
            return isCrossing(cells) && digits == candidates && digits.size() < cells.size() + 2;
        case Kind::Repeatable:
            return digits.hasOne() && canBeInBothArms(digits.first(), culprits);

        case Kind::ShortChain:
            return shapes::everyLinkHolds(m_attempt)
                   && std::ranges::count(shapes::linksOf(m_attempt), true, &Link::strong) < 2;
        case Kind::EndsWeak:
            return shapes::everyLinkHolds(m_attempt) && chainEndsIn(cells)
                   && !shapes::linksOf(m_attempt).back().strong;
        case Kind::EndsTooSoon:
            return chainEndsIn(cells) && yieldOf(m_attempt) == Yield::Nothing;
        case Kind::NoStrongLink:
            return m_fault.link && m_fault.link->strong && !shapes::holds(*m_fault.link, m_attempt);
        case Kind::NoClash:
            return m_fault.link && !facts::clash(m_fault.link->from, m_fault.link->to);
        case Kind::NotWithinCell:
            return m_lesson.technique == Technique::XyChain && m_fault.link && m_fault.link->strong
                   && isDrawn(*m_fault.link)
                   && (m_fault.link->from.cells | m_fault.link->to.cells).hasSeveral();
        case Kind::NoSet:
            return std::ranges::all_of(shapes::linksOf(m_attempt), [this](const Link& link) {
                return facts::holds(link, m_board, false);
            });
        case Kind::SetCount:
            return wanted == m_lesson.size
                   && std::ssize(shapes::setsOf(m_attempt.answer)) != wanted;
        case Kind::UntiedSet:
            return isUntiedSet(cells);
        case Kind::NotAlternatives:
            return !shapes::startFromAlternatives(m_attempt.answer);

        case Kind::OtherTechnique:
            return m_fault.soundAs && m_fault.soundAs != m_lesson.technique
                   && isSoundAs(lessonOn(*m_fault.soundAs));
        case Kind::NothingRemoved:
            return yieldOf(m_attempt) == Yield::Nothing;

        case Kind::PartOfPattern:
            return namesAWrongRemoval() && m_marked.contains(culprits)
                   && digitsOfPattern().contains(digits);
        case Kind::OtherDigit:
            return namesAWrongRemoval() && !digitsOfPattern().intersects(digits);
        case Kind::OutsideHouses:
            return namesAWrongRemoval() && !cellsOf(houses).intersects(culprits)
                   && removesOnlyFrom(cellsOf(houses));
        case Kind::OutsidePattern:
            return namesAWrongRemoval() && !m_marked.intersects(culprits)
                   && removesOnlyFrom(m_marked);
        case Kind::DoesNotFollow:
            return namesAWrongRemoval();
        case Kind::MoreToRemove:
            return unfoundedRemovals().empty() && someReadingLacks(wanted);
        // No drill has these.
        case Kind::NoPattern:
        case Kind::NotInTurn:
        case Kind::NotPlaced:
            break;
        }
        return false;
    }

private:
    Grid solution() const { return solveExactly(m_board.clues()).solution; }
    bool isAboutRemovals() const { return !m_attempt.readings.empty(); }

    int fewestCells() const
    {
        const Family family = familyOf(m_lesson.technique);
        if (family == Family::Subset)
            return m_lesson.size;
        if (family == Family::Intersection)
            return 2;
        return family == Family::Wing && m_lesson.technique != Technique::WWing ? 3 : 4;
    }

    bool isAboutOneDigit() const
    {
        return m_lesson.chapter == Chapter::OneDigit || m_lesson.technique == Technique::Jellyfish
               || m_lesson.technique == Technique::XChain
               || familyOf(m_lesson.technique) == Family::Intersection;
    }

    bool areTheMarkedLines(HouseSet houses) const
    {
        return houses == facts::housesMet(m_marked, allRows)
               || houses == facts::housesMet(m_marked, allColumns);
    }

    bool liesInTwoPairs(HouseSet lines) const
    {
        const HouseSet met = facts::housesMet(m_marked, lines);
        return met.hasTwo() && std::ranges::all_of(met, [this](House line) {
                   return (m_marked & cellsOf(line)).hasTwo();
               });
    }

    bool housesHoldPairsApart() const
    {
        if (!m_fault.houses.hasTwo())
            return false;
        const CellSet one = m_marked & cellsOf(m_fault.houses.first());
        const CellSet other = m_marked & cellsOf(m_fault.houses.last());
        return one.hasTwo() && other.hasTwo() && (one | other) == m_marked
               && !facts::anySees(one, other);
    }

    bool missesEveryCross(CellSet pair) const
    {
        const std::vector<CellSet> crosses = shapes::crossesOver(m_marked - pair);
        return !crosses.empty() && std::ranges::none_of(crosses, [pair](CellSet cross) {
            return cross.intersects(pair);
        });
    }

    bool isCrossing(CellSet cells) const
    {
        return std::ranges::count(shapes::crossingsOf(m_marked), cells,
                                  &shapes::CrossingAndArms::crossing)
               > 0;
    }

    bool canBeInBothArms(Digit digit, CellSet places) const
    {
        return m_board.placesFor(digit).contains(places)
               && std::ranges::any_of(
                   shapes::crossingsOf(m_marked), [places](const shapes::CrossingAndArms& way) {
                       return way.inLine.intersects(places) && way.inBox.intersects(places);
                   });
    }

    bool isDrawn(const Link& link) const
    {
        return std::ranges::count(shapes::linksOf(m_attempt), link) > 0;
    }
    bool chainEndsIn(CellSet cells) const
    {
        return m_attempt.answer.strands.front().back().cells == cells;
    }

    bool isUntiedSet(CellSet set) const
    {
        const std::vector<CellSet>& sets = m_attempt.answer.sets;
        return std::ranges::count(sets, set) > 0 && std::ranges::all_of(sets, [&](CellSet other) {
                   return facts::tiesOf(m_board, set, other).empty();
               });
    }

    /// The judge only proposes the steps. The step checker confirms them.
    bool isSoundAs(const Lesson& other) const
    {
        const std::vector<Step> steps = checkPattern(other, m_board, m_attempt.answer).readings;
        const auto isFlawed = [this](const Step& step) {
            return flawIn(step, m_board).has_value();
        };
        return yieldOf({other, m_board, m_attempt.answer}) != Yield::WrongForm && !steps.empty()
               && std::ranges::none_of(steps, isFlawed);
    }

    DigitSet digitsOfPattern() const
    {
        return m_markedDigits.empty() ? facts::candidatesOf(m_board, m_marked) : m_markedDigits;
    }

    /// Whether the fault names a marked removal that no reading makes.
    bool namesAWrongRemoval() const
    {
        const CandidateSet named(m_fault.culprits, m_fault.digits);
        return named.size() == 1 && unfoundedRemovals().contains(named);
    }

    bool removesOnlyFrom(CellSet cells) const
    {
        return std::ranges::all_of(m_attempt.readings, [cells](const Step& reading) {
            return cells.contains(CandidateSet(reading.removed).cells());
        });
    }

    CandidateSet unfoundedRemovals() const
    {
        CandidateSet unfounded = m_attempt.removals;
        for (const Step& reading : m_attempt.readings)
            unfounded -= CandidateSet(reading.removed);
        return unfounded;
    }

    /// Whether `count` more removals would complete a reading, and none is complete yet.
    bool someReadingLacks(int count) const
    {
        const auto lacking = [this](const Step& reading) {
            return (CandidateSet(reading.removed) - m_attempt.removals).size();
        };
        return std::ranges::count(m_attempt.readings, count, lacking) > 0
               && std::ranges::count(m_attempt.readings, 0, lacking) == 0;
    }

    const Fault& m_fault;
    const DrillAttempt& m_attempt;
    const Lesson& m_lesson;
    const Board& m_board;
    CellSet m_marked;
    DigitSet m_markedDigits;
};

} // namespace

bool tellsTheTruth(const Fault& fault, const DrillAttempt& attempt)
{
    const FaultClaim claim(fault, attempt);
    return claim.prefaceIsTrue() && claim.sentenceIsTrue();
}

} // namespace crosshatch::internal
