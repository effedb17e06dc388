#pragma once

#include "core/step/step.h"

#include <span>
#include <string_view>

namespace crosshatch::internal {

enum class Chapter : std::uint8_t {
    FirstSteps,
    PencilMarks,
    OneDigit,
    Wings,
    Uniqueness,
    RarePatterns,
    Chains,
    Exotic,
};

/// How a learner shows a pattern.
enum class Marking : std::uint8_t {
    /// One digit is written in its cell, and that is the whole answer.
    Digit,
    Candidates,
    Cells,
    /// The cells of each almost locked set.
    Sets,
    /// Candidates in order, joined by strong and weak links in turn.
    Chain,
    /// A chain from each of several alternatives.
    Cases,
    /// The lesson has no drill.
    None,
};

/// A row of the one table of lessons.
struct Lesson {
    Chapter chapter;
    Technique technique;
    Marking marking;
    /// How many cells a subset has, how many lines a fish, or how many sets a pattern of them.
    int size = 0;
    /// Hidden singles take three lessons, and this tells them apart.
    Difficulty single = 0;
    /// Where the technique's own id will not do.
    std::string_view ownId;

    /// Its name in the learner's record.
    std::string_view id() const;
    bool hasDrill() const { return marking != Marking::None; }
};

/// In the order of teaching.
std::span<const Lesson> lessons();

/// For a hidden single, `difficulty` chooses among the lessons. The default is cross-hatching.
const Lesson& lessonOn(Technique technique, Difficulty difficulty = 0);

} // namespace crosshatch::internal
