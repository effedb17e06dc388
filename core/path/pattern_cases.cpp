#include "core/path/pattern_cases.h"

#include "core/board/candidate_set.h"
#include "core/catalogue/catalogue.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

constexpr std::size_t mostCases = 12;

/// A cell that needs a digit, or a house that needs one particular digit.
struct Need {
    Mark mark;
    CandidateSet choices;
};

void addCellNeeds(CellSet cells, DigitSet digits, std::vector<Need>& needs)
{
    for (Cell cell : cells)
        needs.push_back({{Role::Focus, {}, {cell}, {}}, {{cell}, digits}});
}

void addHouseNeeds(HouseSet houses, DigitSet digits, std::vector<Need>& needs)
{
    for (House house : houses)
        for (Digit digit : digits)
            needs.push_back({{Role::Focus, {house}, {}, {digit}}, {cellsOf(house), {digit}}});
}

/// What the pattern must supply. Where one need is the place to begin, it comes first.
std::vector<Need> needsOf(const Step& step, const Board& board)
{
    const Mark base = mergedMarks(step, Role::Base);
    const CellSet extra = mergedMarks(step, Role::Extra).cells;
    std::vector<Need> needs;
    if (step.technique == Technique::BugPlusOne) {
        addCellNeeds(extra, DigitSet::all(), needs);
        addCellNeeds(board.openCells() - extra, DigitSet::all(), needs);
        return needs;
    }
    for (const Link& link : step.links)
        if (link.strong && link.house)
            addHouseNeeds({*link.house}, {link.from.digit}, needs);
    const Family family = familyOf(step.technique);
    if (family == Family::ShortChain || step.technique == Technique::SimpleColouring)
        return needs;
    if (step.technique == Technique::WWing) {
        addCellNeeds(extra, DigitSet::all(), needs);
    } else if (base.houses.empty() || family == Family::SueDeCoq) {
        addCellNeeds(base.cells, DigitSet::all(), needs);
        addCellNeeds((extra | mergedMarks(step, Role::Cover).cells) - base.cells, DigitSet::all(),
                     needs);
    } else {
        addHouseNeeds(base.houses, base.digits, needs);
    }
    return needs;
}

/// Tries the choices of one need after another, until the victims are ruled out.
class CaseSearch {
public:
    CaseSearch(const Step& step, std::vector<Need> needs, std::vector<Candidate> victims)
        : m_family(familyOf(step.technique))
        , m_needs(std::move(needs))
        , m_victims(std::move(victims))
    {
    }

    /// `possible` has the candidates that `soFar` neither places nor rules out.
    void follow(PatternCase soFar, CandidateSet possible)
    {
        while (m_cases.size() <= mostCases) {
            const Need* need = soFar.supposed.empty() && beginsAtFirstNeed()
                                   ? &m_needs.front()
                                   : tightestNeed(soFar, possible);
            const CandidateSet choices =
                need != nullptr ? need->choices & possible : CandidateSet();
            const bool isProven = !m_victims.empty()
                                  && !(possible | CandidateSet(soFar.placements()))
                                          .intersects(CandidateSet(m_victims));
            if (need == nullptr || (isProven && !(showsWholeFilling() && choices.size() <= 1))) {
                soFar.struck = m_victims;
                m_cases.push_back(std::move(soFar));
                return;
            }
            if (choices.empty()) {
                soFar.deadEnd = need->mark;
                m_cases.push_back(std::move(soFar));
                return;
            }
            if (choices.size() > 1) {
                for (Candidate choice : choices) {
                    PatternCase further = soFar;
                    further.supposed.push_back(choice);
                    follow(std::move(further), possible - conflictsOf(choice));
                }
                return;
            }
            soFar.forced.push_back(choices.first());
            possible -= conflictsOf(choices.first());
        }
    }

    std::vector<PatternCase> takeCases()
    {
        if (m_cases.size() < 2 || m_cases.size() > mostCases)
            m_cases.clear();
        return std::move(m_cases);
    }

private:
    /// A wing is understood from its pivot, and a BUG from its odd cell.
    bool beginsAtFirstNeed() const
    {
        return m_family == Family::Wing || m_family == Family::Uniqueness;
    }

    /// One corner of an X-Wing may rule out all that there is, but the diagonal is what teaches.
    bool showsWholeFilling() const
    {
        return m_family == Family::Subset || m_family == Family::Fish
               || m_family == Family::Colouring;
    }

    /// The need with the fewest choices among those that are not met. Null if all are.
    const Need* tightestNeed(const PatternCase& soFar, const CandidateSet& possible) const
    {
        const CandidateSet placed(soFar.placements());
        const Need* tightest = nullptr;
        for (const Need& need : m_needs)
            if (!need.choices.intersects(placed)
                && (tightest == nullptr
                    || (need.choices & possible).size() < (tightest->choices & possible).size()))
                tightest = &need;
        return tightest;
    }

    Family m_family;
    std::vector<Need> m_needs;
    std::vector<Candidate> m_victims;
    std::vector<PatternCase> m_cases;
};

} // namespace

std::vector<Candidate> PatternCase::placements() const
{
    std::vector<Candidate> placed = supposed;
    placed.insert(placed.end(), forced.begin(), forced.end());
    return placed;
}

std::vector<PatternCase> casesOfPattern(const Step& step, const Board& board)
{
    if (step.removed.empty() || isAdvanced(step.technique))
        return {};
    if (familyOf(step.technique) == Family::Uniqueness && step.technique != Technique::BugPlusOne) {
        const Mark corners = mergedMarks(step, Role::Base);
        std::vector<Need> needs;
        addCellNeeds(corners.cells, corners.digits, needs);
        CaseSearch fillings(step, std::move(needs), {});
        fillings.follow({}, {corners.cells, corners.digits});
        return fillings.takeCases();
    }
    CaseSearch search(step, needsOf(step, board), step.removed);
    search.follow({}, CandidateSet(board));
    return search.takeCases();
}

} // namespace crosshatch::internal
