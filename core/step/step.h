#pragma once

#include "core/board/board.h"
#include "core/step/technique.h"

#include <span>
#include <vector>

namespace crosshatch::internal {

/// The part that a mark plays in an argument. Each role has its own colour and shape, shared by
/// picture and sentence.
enum class Role : std::uint8_t {
    /// Where a single or a contradiction is sought: one house with one digit, or one cell.
    Focus,
    /// One filled cell whose digit rules out part of the focus, by way of one house.
    Witness,
    /// Candidates of the focus that no digit rules out, but an earlier step removed.
    RemovedEarlier,
    /// The heart of a pattern: the houses it starts from, a subset, a pivot, the first colour.
    Base,
    /// What the base acts through: the houses it covers, a wing's pincers, the second colour.
    Cover,
    /// What spoils or extends the pure pattern: fins, a rectangle's extra candidates.
    Extra,
    /// One almost locked set: its house, its cells and all their digits.
    LockedSet,
};

/// An exotic pattern is built up in stages, one for each paragraph of its explanation.
using MarkStage = std::uint8_t;

/// Picks out `digits` in `cells`, or the cells themselves if there are no digits, and `houses`.
struct Mark {
    Role role = Role::Base;
    HouseSet houses;
    CellSet cells;
    DigitSet digits;
    MarkStage stage = 0;

    bool operator==(const Mark&) const = default;
};

/// The statement "`digit` is in one of `cells`".
struct Candidates {
    CellSet cells;
    Digit digit;

    bool operator==(const Candidates&) const = default;
};

/// Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false.
struct Link {
    Candidates from;
    Candidates to;
    bool strong = false;
    /// The house in which a link on one digit holds.
    std::optional<House> house;
    /// The almost locked set that makes a link between two digits strong, unless it is one cell.
    CellSet lockedSet;

    bool operator==(const Link&) const = default;
};

struct Step;

/// A walkthrough under an assumption. It ends in a Contradiction step, or else in a position
/// that agrees with what the enclosing step concludes.
struct Branch {
    Candidate assumed;
    /// Whether the candidate is assumed to be placed, rather than ruled out.
    bool holds = true;
    std::vector<Step> steps;

    bool operator==(const Branch&) const = default;
};

/// How hard a step or a puzzle is, in tenths: 23 is 2.3.
using Difficulty = int;
inline constexpr Difficulty anyDifficulty = 999;

/// What changes and why, in terms that can be drawn without knowing the technique.
struct Step {
    Technique technique = Technique::HiddenSingle;
    Difficulty difficulty = 0;
    std::optional<Candidate> placed;
    /// Only what the technique removes beyond the peers of a placed digit.
    std::vector<Candidate> removed;
    std::vector<Mark> marks;
    /// In the order of the argument.
    std::vector<Link> links;
    std::vector<Branch> branches;

    bool operator==(const Step&) const = default;
};

/// Every mark of `role`, merged into one.
Mark mergedMarks(const Step& step, Role role);

/// Whether the step is a chain whose last link leads back to its start.
bool isLoopChain(const Step& step);

void applyStep(const Step& step, Board& board);
Board boardAfter(std::span<const Step> steps, Board board);
void applyAssumption(const Branch& branch, Board& board);

} // namespace crosshatch::internal
