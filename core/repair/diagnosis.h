#pragma once

#include "core/exact/solver.h"
#include "core/repair/slips.h"

#include <stop_token>

namespace crosshatch::internal {

/// What is wrong with a puzzle as it was entered, and how it could be mended.
struct Diagnosis {
    static constexpr int solutionLimit = 1000;

    Grid entry;
    Verdict verdict = Verdict::Unique;
    CellSet clashes;
    /// Every repair of one typing slip that gives exactly one solution, likeliest first. Their
    /// likelihoods add up to 1.
    std::vector<Repair> repairs;
    /// The cells that have a fair chance of being wrong.
    CellSet suspects;

    /// The rest is filled in only if there are several solutions.
    std::vector<Grid> solutions;
    bool hasMoreSolutions = false;
    /// The cells on which the solutions disagree, those beyond the limit included.
    CellSet undecided;
};

/// Takes a few thousand calls of the exact solver at most. Gives nothing if cancelled.
std::optional<Diagnosis> diagnose(const Grid& entry, const std::stop_token& stop = {});

} // namespace crosshatch::internal
