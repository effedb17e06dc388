#pragma once

#include "core/step/step.h"

#include <compare>
#include <optional>

namespace crosshatch::internal {

/// The order in which a person scans for singles. A house's last cell comes first. Then one digit
/// is cross-hatched through the boxes for as long as it yields, and then the next digit. Rows and
/// columns come when no box yields, and naked singles last. Of equal singles the nearest is taken.
class NaturalOrder {
public:
    /// The lowest comes first.
    struct Rank {
        /// Last cell, box, line and naked single are in rising order of difficulty.
        Difficulty difficulty = 0;
        /// How many other digits are cross-hatched before this one.
        int digitsBefore = 0;
        int distance = 0;

        // clang-tidy 14 takes the implied "< 0" for a pointer.
        auto operator<=>(const Rank&) const = default; // NOLINT(modernize-use-nullptr)
    };

    /// Without a digit placed, the scan starts with the 1s, at the top left.
    explicit NaturalOrder(std::optional<Candidate> lastPlaced);

    Rank rankOf(Candidate single, Difficulty difficulty) const;
    /// The single that comes next, from which the scan then goes on.
    std::optional<Step> takeSingle(const Board& board);

private:
    std::optional<Step> firstHiddenSingle(const Board& board) const;
    std::optional<Step> firstNakedSingle(const Board& board) const;

    Candidate m_lastPlaced;
    /// The digit being cross-hatched. A house's last cell only interrupts that.
    Digit m_scanned;
};

} // namespace crosshatch::internal
