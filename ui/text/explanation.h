#pragma once

#include "core/path/pattern_cases.h"
#include "ui/text/step_parts.h"

#include <optional>
#include <span>

namespace crosshatch::internal {

/// One move of an argument.
struct Reason {
    Sentence sentence;
    /// The links that it tells. Either a step's reasons tell its links in order, up to any
    /// contradiction, or the step is told as a pattern and they tell none.
    LinkRange links;
    /// An index into Explanation::cases. The reasons of one case are consecutive.
    std::optional<int> inCase;
    /// The case of a pattern that the board plays meanwhile. Such reasons come last.
    std::optional<PatternCase> played;
};

/// One of several alternatives, of which one is true. No two may be shown as true together.
struct ForcingCase {
    Candidates supposed;
    /// "Case 1 of 3: suppose r1c2 is 4." The case's first reason starts with it too.
    Sentence premise;
    LinkRange links;
};

/// A step in words, in the order in which its picture builds up.
struct Explanation {
    QString title;
    /// Where to look, without giving the answer away. For a chain, what it supposes.
    Sentence opening;
    std::vector<Reason> reasons;
    Sentence conclusion;
    /// Only a forcing chain has any.
    std::vector<ForcingCase> cases;
    /// It cites an exotic pattern that was built up before, so the whole picture is there at once.
    bool recallsPattern = false;
    /// The opening is all there is, and the whole picture builds up beside it. The title is a mere
    /// label.
    bool isBrief = false;

    /// All but the title, a paragraph each.
    std::vector<Sentence> paragraphs() const;
    /// All but the title, as one paragraph.
    Sentence paragraph() const;
    /// With the title. See Sentence::wordCount().
    int wordCount() const;
};

/// How a step is put into words.
enum class Wording : std::uint8_t {
    /// A single in four words, for the run that fills the grid.
    Quick,
    /// A single in one short sentence.
    Brief,
    Full,
    /// In full, with every term defined and the cases of a pattern played.
    Explained,
    /// Eureka notation.
    Notation,
};

/// `board` is the position before the step. `earlier` is the path so far, from its first step, so
/// that the text can name the step that removed a candidate.
Explanation explain(const Step& step, const Board& board, std::span<const Step> earlier = {},
                    Wording wording = Wording::Full);

/// Explains `line`, a step at any depth inside `net`, and cites the earlier lines that it rests on.
/// `board` and `earlier` are those of the net, and `number` is its own: 7 for the lines 7.1
/// and 7.2.
Explanation explainLine(const Step& line, const Step& net, Board board, int number,
                        std::span<const Step> earlier = {}, Wording wording = Wording::Full);

} // namespace crosshatch::internal
