#pragma once

#include "core/exact/solver.h"

#include <memory>
#include <span>

namespace crosshatch::internal {

/// A view of puzzles that lie at even steps in memory, one byte a cell. Only a byte's low four bits
/// count, so SDM text and Grid values read alike: 1 to 9 are digits, and the rest blanks.
struct PuzzleRows {
    const char* bytes = nullptr;
    std::size_t stride = Cell::count;
    std::size_t count = 0;

    static PuzzleRows of(std::span<const Grid> grids);

    const char* operator[](std::size_t index) const { return bytes + index * stride; }
    Grid grid(std::size_t index) const;
    /// Up to `most` of them, from `first` on.
    PuzzleRows part(std::size_t first, std::size_t most) const;
};

/// 81 digits and a line feed: an array of these is a file of solutions.
using SolutionLine = std::array<char, Cell::count + 1>;

/// Puzzles, and room for as many answers. A solution means something only if it is unique.
struct BulkTask {
    PuzzleRows puzzles;
    Verdict* verdicts = nullptr;
    SolutionLine* solutions = nullptr;

    BulkTask part(std::size_t first, std::size_t most) const;
    /// Answers one puzzle with the single-puzzle solver.
    void solveAlone(std::size_t index) const;
};

/// Solves many puzzles at once, one in each lane of the processor's vectors. It keeps working
/// memory between calls, so each thread needs its own. See docs/developers/bulk-solver.md.
class BulkSolver {
public:
    /// A task of this size keeps the lanes busy, and still fits in the processor's cache.
    static constexpr std::size_t idealCount = 1024;

    /// The one for the best instruction set that this processor has.
    static std::unique_ptr<BulkSolver> create();
    virtual ~BulkSolver() = default;

    virtual void solve(const BulkTask& task) = 0;
};

struct InstructionSet {
    std::string_view name;
    std::unique_ptr<BulkSolver> (*createSolver)();
};

/// Those that this processor can run, best first. The last needs no vectors.
std::vector<InstructionSet> availableInstructionSets();

} // namespace crosshatch::internal
