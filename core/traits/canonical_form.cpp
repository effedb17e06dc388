#include "core/traits/canonical_form.h"

#include <algorithm>
#include <numeric>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

// The method is that of graph canonisation: individualise and refine. Each line, chute and digit
// gets a colour, a hash of its surroundings that no permutation changes. Once all lines differ in
// colour, sorting them gives one arrangement of the grid. Where some are still alike, each of them
// is singled out in turn, and the least of the resulting grids is the form.

namespace crosshatch::internal {
namespace {

using LineColour = std::uint64_t;
/// Rows are 0 to 8, and columns 9 to 17. So a line's chute is a third of its number.
constexpr int lineCount = 18;
using LineOrder = std::array<std::uint8_t, lineCount>;

constexpr LineColour scrambled(LineColour value)
{
    value = (value ^ value >> 31) * 0x9e3779b97f4a7c15;
    return (value ^ value >> 29) * 0xbf58476d1ce4e5b9 + 1;
}

struct LineColours {
    std::array<LineColour, lineCount> lines{};
    std::array<LineColour, Digit::count> digits{};

    int distinct() const
    {
        const auto countIn = [](const auto& colours) {
            int count = 0;
            for (auto at = colours.begin(); at != colours.end(); ++at)
                count += std::find(colours.begin(), at, *at) == at ? 1 : 0;
            return count;
        };
        return countIn(lines) + countIn(digits);
    }
};

/// A hash of the lengths of the cycles in which the digits of two lines trade places. The grid must
/// have no clashes.
LineColour cyclesBetween(const Grid& grid, int line, int other)
{
    const auto digitAt = [&](int where, int place) {
        return grid.value(where < 9 ? Cell::at(where, place) : Cell::at(place, where - 9));
    };
    std::array<int, 10> partner{};
    for (int place = 0; place < 9; ++place)
        partner[digitAt(line, place)] = digitAt(other, place);
    LineColour lengths = 0;
    for (int start = 1; start <= 9; ++start) {
        LineColour length = 1;
        int digit = partner[start];
        for (; digit != start && digit != 0; ++length)
            digit = partner[digit];
        lengths += scrambled(digit == 0 ? 0 : length);
    }
    return scrambled(lengths);
}

class Canoniser {
public:
    explicit Canoniser(const Grid& grid)
        : m_grid(grid)
        , m_clashes(grid.clashes())
    {
        for (Cell cell : grid.filledCells()) {
            m_clues[m_clueCount++] = {cell.row(), 9 + cell.column(), grid.value(cell) - 1,
                                      m_clashes.contains(cell)};
            m_hasClues[cell.row()] = m_hasClues[9 + cell.column()] = true;
        }
    }

    Grid form()
    {
        LineColours colours;
        // Where all lines have as many clues, they look alike until they are compared in pairs.
        if (m_clueCount % 9 == 0 && m_clashes.empty())
            for (int line = 0; line < lineCount; ++line) {
                const int next = line / 3 * 3 + (line + 1) % 3;
                const LineColour cycles = cyclesBetween(m_grid, line, next);
                colours.lines[line] += cycles;
                colours.lines[next] += cycles;
            }
        search(colours);
        const auto isLess = [](const Leaf& one, const Leaf& other) {
            return std::ranges::lexicographical_compare(
                CellSet::all(), CellSet::all(), {}, [&](Cell cell) { return one.grid.value(cell); },
                [&](Cell cell) { return other.grid.value(cell); });
        };
        return std::ranges::min_element(m_leaves, isLess)->grid;
    }

private:
    struct Clue {
        int row;
        int column;
        int digit;
        bool clashes;
    };

    struct Leaf {
        Grid grid;
        /// The lines that were singled out, and where each stands in the arrangement.
        std::vector<int> path;
        std::vector<int> places;
    };

    /// Returns the depth at which the search goes on.
    std::size_t search(LineColours colours)
    {
        const std::size_t depth = m_path.size();
        std::optional<LineColour> shared;
        for (int before = 0, now = 1; now > before;) {
            refine(colours);
            shared = rarestSharedColour(colours);
            if (!shared)
                return addLeaf(colours);
            before = std::exchange(now, colours.distinct());
        }
        for (int line = 0; line < lineCount; ++line) {
            if (!m_hasClues[line] || colours.lines[line] != shared)
                continue;
            LineColours singled = colours;
            singled.lines[line] = scrambled(~colours.lines[line]);
            m_path.push_back(line);
            const std::size_t resumeAt = search(singled);
            m_path.pop_back();
            if (resumeAt < depth)
                return resumeAt;
        }
        return depth;
    }

    /// Mixes into each colour those of all that it touches.
    void refine(LineColours& colours) const
    {
        std::array<LineColour, 6> chutes{};
        std::array<LineColour, 2> directions{};
        for (int line = 0; line < lineCount; ++line)
            chutes[line / 3] += scrambled(colours.lines[line]);
        for (int chute = 0; chute < 6; ++chute)
            directions[chute / 3] += scrambled(chutes[chute]);
        std::array<LineColour, lineCount> placed{};
        for (int line = 0; line < lineCount; ++line)
            placed[line] =
                scrambled(colours.lines[line] + 3 * chutes[line / 3] + 5 * directions[line / 9]);

        // Rows and columns play the same part, so that transposing changes nothing.
        LineColours next{placed, colours.digits};
        std::array<LineColour, std::size_t{3} * lineCount> inMiniLine{};
        for (const Clue& clue : std::span(m_clues).first(m_clueCount)) {
            const LineColour digit = colours.digits[clue.digit] + (clue.clashes ? 1 : 0);
            const LineColour cell = scrambled(placed[clue.row] + placed[clue.column] + 7 * digit);
            next.lines[clue.row] += cell;
            next.lines[clue.column] += cell;
            next.digits[clue.digit] += cell;
            inMiniLine[clue.row * 3 + clue.column / 3 - 3] += cell;
            inMiniLine[clue.column * 3 + clue.row / 3] += cell;
        }
        // How a line's clues fall into its three boxes tells most lines apart at once.
        for (int part = 0; part < 3 * lineCount; ++part)
            next.lines[part / 3] += scrambled(inMiniLine[part]);
        colours = next;
    }

    /// Lines without clues do not count: their order makes no difference.
    std::optional<LineColour> rarestSharedColour(const LineColours& colours) const
    {
        std::optional<std::pair<int, LineColour>> rarest;
        for (int line = 0; line < lineCount; ++line) {
            int alike = 0;
            for (int other = 0; other < lineCount; ++other)
                alike += m_hasClues[other] && colours.lines[other] == colours.lines[line] ? 1 : 0;
            const std::pair found(alike, colours.lines[line]);
            if (m_hasClues[line] && alike > 1 && (!rarest || found < *rarest))
                rarest = found;
        }
        return rarest ? std::optional(rarest->second) : std::nullopt;
    }

    /// Sorts the two directions, the chutes of each and the lines of each by their greatest colour.
    LineOrder orderOf(const LineColours& colours) const
    {
        std::array<LineColour, lineCount> lines{};
        std::array<LineColour, 6> chutes{};
        std::array<LineColour, 2> directions{};
        for (int line = 0; line < lineCount; ++line) {
            lines[line] = m_hasClues[line] ? colours.lines[line] : 0;
            chutes[line / 3] = std::max(chutes[line / 3], lines[line]);
            directions[line / 9] = std::max(directions[line / 9], lines[line]);
        }
        LineOrder order{};
        std::iota(order.begin(), order.end(), std::uint8_t{0});
        std::ranges::sort(order, {}, [&](int line) {
            return std::tuple(directions[line / 9], line / 9, chutes[line / 3], line / 3,
                              lines[line]);
        });
        return order;
    }

    Grid arranged(const LineOrder& order) const
    {
        Grid result;
        std::array<int, 10> labels{};
        int used = 0;
        for (Cell cell : CellSet::all()) {
            const auto [row, column] = std::minmax(order[cell.row()], order[9 + cell.column()]);
            const int value = m_grid.value(Cell::at(row, column - 9));
            if (value != 0 && labels[value] == 0)
                labels[value] = ++used;
            result.setValue(cell, labels[value]);
        }
        return result;
    }

    /// A leaf that repeats an earlier one reveals a symmetry of the grid. Then the whole branch in
    /// which their paths part repeats that one's, and is given up.
    std::size_t addLeaf(const LineColours& colours)
    {
        const LineOrder order = orderOf(colours);
        Leaf leaf{arranged(order), m_path, {}};
        for (int line : m_path)
            leaf.places.push_back(static_cast<int>(std::ranges::find(order, line) - order.begin()));
        for (const Leaf& earlier : m_leaves)
            if (earlier.grid == leaf.grid && earlier.places == leaf.places)
                return std::ranges::mismatch(m_path, earlier.path).in1 - m_path.begin();
        m_leaves.push_back(std::move(leaf));
        return m_path.size();
    }

    const Grid& m_grid;
    CellSet m_clashes;
    std::array<Clue, Cell::count> m_clues{};
    int m_clueCount = 0;
    std::array<bool, lineCount> m_hasClues{};
    std::vector<int> m_path;
    std::vector<Leaf> m_leaves;
};

} // namespace

Grid canonicalForm(const Grid& grid)
{
    return Canoniser(grid).form();
}

} // namespace crosshatch::internal
