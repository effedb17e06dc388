#pragma once

#include "core/step/step_sink.h"
#include "core/techniques/exotic/exocet_shape.h"

#include <span>

namespace crosshatch::internal {

/// One consequence of "the targets repeat the base". `digit` is the base digit that it is about.
struct ExocetRule {
    enum class Kind : std::uint8_t {
        /// A digit that the base lacks is in no target.
        OnlyBaseDigits,
        /// A digit that neither target can take is not in the base.
        NoTarget,
        /// The cross lines can take the digit only once outside the band. It is not in the base.
        OneCover,
        /// `cell` is a target whose cross line is a cover of the digit, so it cannot hold it.
        CoveredTarget,
        /// `cell` is a target whose mirror cells lack the digit.
        NoMirror,
        /// `cell` is a target with one mirror cell that can repeat it, so the two are equal.
        LoneMirror,
        /// `cell` holds the digit, and one cell of the other pair cannot, so the second does.
        Repeated,
        /// `cell` holds the digit, so it is in a base cell, in a target, and in each cover.
        Certain,
        /// `cell` is a base cell. With the digit there, no digit of the other one fits the targets.
        NoPartner,
        /// Two exocets share four digits, so each is in a base, in a target, and in each cover.
        Double,
    };

    Kind kind;
    std::optional<Digit> digit;
    std::optional<Cell> cell;
    /// The candidates that must be gone.
    CandidateSet premises;
    CandidateSet victims;
};

/// The rules that remove something from `board`, each with what no earlier one removes. There are
/// two exocets only if they are double.
std::vector<ExocetRule> rulesThatApply(std::span<const Exocet> exocets, const Board& board,
                                       bool withMirrors);

void findExocets(const Board& board, StepSink& found);

/// Every rule that could come to apply, as a link.
PatternLinks exocetLinks(const Exocet& exocet, const Board& board);

} // namespace crosshatch::internal
