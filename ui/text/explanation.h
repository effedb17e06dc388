#pragma once

#include "core/step/step.h"
#include "ui/text/sentence.h"

#include <span>

namespace crosshatch::internal {

/// A step in words, in the order in which its picture builds up.
struct Explanation {
    QString title;
    /// Where to look, without giving the answer away.
    Sentence opening;
    /// For a chain, one reason for each of its links.
    std::vector<Sentence> reasons;
    Sentence conclusion;

    /// All but the title, a paragraph each.
    std::vector<Sentence> paragraphs() const;
    /// All but the title, as one paragraph.
    Sentence paragraph() const;
};

/// `board` is the position before the step. `earlier` is the path so far, from its first step, so
/// that the text can name the step that removed a candidate.
Explanation explain(const Step& step, const Board& board, std::span<const Step> earlier = {});

/// The colour of a role, in words and in pictures.
Ink inkOf(Role role);

} // namespace crosshatch::internal
