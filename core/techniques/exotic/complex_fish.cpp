
#include "core/techniques/exotic/cover.h"
#include "core/techniques/exotic/exotic.h"
#include "core/techniques/hopeless_places.h"
#include "core/techniques/pattern.h"

#include <algorithm>

namespace crosshatch::internal {

// The search starts from a victim. If it were true, the places that it does not see would have to
// serve N base houses, and they lie in only N - 1 cover houses. A house of the victim is the last
// cover, and the other places that it sees are the fins.

namespace {

Technique kindOfFish(HouseSet base, HouseSet cover)
{
    const bool keepsLinesApart = !(base.intersects(allRows) && cover.intersects(allRows))
                                 && !(base.intersects(allColumns) && cover.intersects(allColumns))
                                 && !(base.intersects(allRows) && base.intersects(allColumns))
                                 && !(cover.intersects(allRows) && cover.intersects(allColumns));
    if (!keepsLinesApart)
        return Technique::MutantFish;
    return (base | cover).intersects(allBoxes) ? Technique::FrankenFish : Technique::FinnedFish;
}

class ComplexFishSearch {
public:
    ComplexFishSearch(const Board& board, Technique kind, Candidate victim)
        : m_board(board)
        , m_kind(kind)
        , m_victim(victim)
        , m_unseen(board.placesFor(victim.digit) - peersOf(victim.cell) - victim.cell)
    {
    }

    std::optional<Step> ofSize(int size)
    {
        HouseSet usable;
        for (House house : HouseSet::all() - housesOf(m_victim.cell))
            if (m_unseen.intersects(cellsOf(house)))
                usable.insert(house);
        chooseBase(usable, {}, {}, size);
        return m_best;
    }

private:
    HouseSet coverHousesFor(HouseSet base) const
    {
        HouseSet allowed = HouseSet::all() - base;
        for (HouseSet lines : {allRows, allColumns})
            if (m_kind == Technique::FrankenFish && base.intersects(lines))
                allowed -= lines;
        return allowed;
    }

    void chooseBase(HouseSet usable, HouseSet base, CellSet places, int size)
    {
        const auto visit = [&](HouseSet cover) {
            if (base.size() < size)
                return Search::Stop;
            consider(base, cover);
            return Search::Continue;
        };
        if (forEachCover(places, coverHousesFor(base), size - 1, visit) == Search::Continue)
            return;
        for (House house : usable) {
            usable.erase(house);
            if (!places.intersects(cellsOf(house)))
                chooseBase(usable, base | house, places | (m_unseen & cellsOf(house)), size);
        }
    }

    /// A cover that serves one base alone could be left out, together with that base.
    bool isPadded(HouseSet base, HouseSet cover) const
    {
        return std::ranges::any_of(cover, [&](House covering) {
            return std::ranges::count_if(base,
                                         [&](House house) {
                                             return m_unseen.intersects(cellsOf(house)
                                                                        & cellsOf(covering));
                                         })
                   < 2;
        });
    }

    void consider(HouseSet base, HouseSet cover)
    {
        if (cover.size() + 1 != base.size() || isPadded(base, cover))
            return;
        for (House last : housesOf(m_victim.cell) - cover)
            if (kindOfFish(base, cover | last) == m_kind)
                keepIfPlainer(stepOf(base, cover | last));
    }

    Step stepOf(HouseSet base, HouseSet cover) const
    {
        const DigitSet digit{m_victim.digit};
        const CellSet places = m_board.placesFor(m_victim.digit);
        const CellSet inBase = places & cellsOf(base);
        // A place in two base houses would serve both, so it counts as a fin.
        const CellSet fins = inBase - (cellsOf(cover) - overlapOf(base));
        const CellSet victims = ((cellsOf(cover) - inBase) | overlapOf(cover)) & commonPeers(fins);
        Step step{.technique = m_kind,
                  .difficulty = exoticDifficulty,
                  .removed = candidatesIn(m_board, victims, digit)};
        // Each house is a stage of its own.
        const auto nextStage = [&step] { return static_cast<MarkStage>(step.marks.size()); };
        for (House house : base)
            step.marks.push_back(
                {Role::Base, {house}, (inBase - fins) & cellsOf(house), digit, nextStage()});
        for (House house : cover)
            step.marks.push_back({Role::Cover, {house}, {}, {}, nextStage()});
        if (!fins.empty())
            step.marks.push_back({Role::Extra, {}, fins, digit, nextStage()});
        return step;
    }

    void keepIfPlainer(Step step)
    {
        const auto merit = [](const Step& fish) {
            return std::pair(fish.removed.size(), -mergedMarks(fish, Role::Extra).cells.size());
        };
        if (!m_best || merit(step) > merit(*m_best))
            m_best = std::move(step);
    }

    const Board& m_board;
    Technique m_kind;
    Candidate m_victim;
    CellSet m_unseen;
    std::optional<Step> m_best;
};

void findComplexFish(const Board& board, Technique kind, int largest, StepSink& found)
{
    for (Digit digit : DigitSet::all()) {
        // There are seldom any, which spares nearly every search.
        CellSet victims = hopelessPlaces(board, digit);
        for (int size = 2; size <= largest; ++size)
            for (Cell cell : victims) {
                if (!victims.contains(cell) || found.isCancelled())
                    continue;
                std::optional<Step> fish =
                    ComplexFishSearch(board, kind, {cell, digit}).ofSize(size);
                if (!fish)
                    continue;
                victims -= CandidateSet(fish->removed).places(digit);
                if (found.add(std::move(*fish)) == Search::Stop)
                    return;
            }
    }
}

} // namespace

void findFrankenFish(const Board& board, StepSink& found)
{
    findComplexFish(board, Technique::FrankenFish, 4, found);
}

void findMutantFish(const Board& board, StepSink& found)
{
    findComplexFish(board, Technique::MutantFish, 6, found);
}

} // namespace crosshatch::internal
