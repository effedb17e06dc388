#include "core/techniques/fish.h"

#include "core/techniques/pattern.h"

namespace crosshatch::internal {
namespace {

struct FishKind {
    Technique technique;
    int size;
    Difficulty difficulty;
};

/// By size, from two.
constexpr auto plainFish = std::to_array<FishKind>(
    {{Technique::XWing, 2, 32}, {Technique::Swordfish, 3, 38}, {Technique::Jellyfish, 4, 52}});
constexpr auto finnedFish = std::to_array<FishKind>({{Technique::FinnedFish, 2, 43},
                                                     {Technique::FinnedFish, 3, 49},
                                                     {Technique::FinnedFish, 4, 55}});

/// Fins share a box with a cover line, which leaves them two of its three lines.
constexpr int mostFinLines = 2;

class FishSearch {
public:
    FishSearch(const Board& board, FishKind kind, Digit digit, StepSink& found)
        : m_board(board)
        , m_kind(kind)
        , m_digit(digit)
        , m_found(found)
    {
        for (Cell cell : board.placesFor(digit)) {
            m_crossings[House::row(cell.row())].insert(House::column(cell.column()));
            m_crossings[House::column(cell.column())].insert(House::row(cell.row()));
        }
    }

    Search fromLines(HouseSet lines) const
    {
        const bool finned = m_kind.technique == Technique::FinnedFish;
        const int limit = m_kind.size + (finned ? mostFinLines : 0);
        HouseSet usable;
        for (House line : lines)
            if (m_crossings[line].hasSeveral())
                usable.insert(line);
        return forEachTightChoice(usable, m_crossings, m_kind.size, limit,
                                  [&](HouseSet base, HouseSet crossed) {
                                      return finned ? addFinned(base, crossed) : add(base, crossed);
                                  });
    }

private:
    /// Tries each way to leave lines of `crossed` to the fins.
    Search addFinned(HouseSet base, HouseSet crossed) const
    {
        for (House first : crossed)
            for (House second : crossed) {
                const bool inOneChute = first.index() / 3 == second.index() / 3;
                if (inOneChute && !(second < first)
                    && add(base, crossed - first - second) == Search::Stop)
                    return Search::Stop;
            }
        return Search::Continue;
    }

    Search add(HouseSet base, HouseSet cover) const
    {
        if (cover.size() != m_kind.size)
            return Search::Continue;
        const CellSet places = m_board.placesFor(m_digit);
        const CellSet inBase = places & cellsOf(base);
        const CellSet inCover = places & cellsOf(cover);
        const CellSet fins = inBase - inCover;
        const CellSet victims = (inCover - inBase) & commonPeers(fins);
        if (victims.empty())
            return Search::Continue;
        // A line with nothing but fins is a mere intersection.
        for (House line : base)
            if (!m_crossings[line].intersects(cover))
                return Search::Continue;

        Step step{.technique = m_kind.technique,
                  .difficulty = m_kind.difficulty,
                  .removed = candidatesIn(m_board, victims, {m_digit}),
                  .marks = {{Role::Base, base, inBase - fins, {m_digit}}, {Role::Cover, cover}}};
        if (!fins.empty())
            step.marks.push_back({Role::Extra, {}, fins, {m_digit}});
        return m_found.add(std::move(step));
    }

    const Board& m_board;
    FishKind m_kind;
    Digit m_digit;
    StepSink& m_found;
    /// For each line, the lines that cross it where the digit may go.
    Table<House, HouseSet> m_crossings;
};

void findFishOfKind(const Board& board, FishKind kind, StepSink& found)
{
    for (Digit digit : found.digitsToSearch()) {
        if (board.placesFor(digit).size() <= 2 * kind.size)
            continue;
        const FishSearch search(board, kind, digit, found);
        if (search.fromLines(allRows) == Search::Stop
            || search.fromLines(allColumns) == Search::Stop)
            return;
    }
}

} // namespace

void findFish(const Board& board, int size, StepSink& found)
{
    findFishOfKind(board, plainFish[size - 2], found);
}

void findFinnedFish(const Board& board, int size, StepSink& found)
{
    findFishOfKind(board, finnedFish[size - 2], found);
}

} // namespace crosshatch::internal
