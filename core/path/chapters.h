#pragma once

#include "core/path/walkthrough.h"

#include <optional>
#include <span>
#include <vector>

namespace crosshatch::internal {

/// A part of a path, as indices of its steps: the harder steps that lead to a placement, and then
/// the singles that they allow. The singles that open a path, and those that fill the grid, are
/// chapters of their own.
struct PathChapter {
    int first = 0;
    int firstSingle = 0;
    int end = 0;
    bool fillsGrid = false;

    int harderSteps() const { return firstSingle - first; }
    int singles() const { return end - firstSingle; }
    bool contains(int step) const { return first <= step && step < end; }
};

std::vector<PathChapter> chaptersOf(const Walkthrough& walk);

/// The index of the step after which a puzzle gives way. It is of the hardest kind that the path
/// needs, be that a subset, a pattern, a chain or a net. Of those that no harder one follows, it
/// frees the most digits before the next of that kind. There is none if singles are enough, or if
/// the path does not solve the puzzle.
std::optional<int> keyStepOf(const Walkthrough& walk);

} // namespace crosshatch::internal
