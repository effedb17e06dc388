#pragma once

#include "core/board/candidate_set.h"
#include "ui/paint/arrow_router.h"
#include "ui/text/step_parts.h"

namespace crosshatch::internal {

/// Candidates that are drawn alike.
struct DrawnStatement {
    Candidates candidates;
    /// In a pattern, where nothing is supposed, the free ends count as true: one of them is.
    bool isTrue = false;
};

/// The two ends of a link of a chain.
std::vector<DrawnStatement> statementsOfChain(const Link& link);
/// What a pattern marks for one of its links.
std::vector<DrawnStatement> statementsOfPattern(const Link& link, const Step& step);

/// Where a step's arrows, lines and letters go.
struct LinkLayout {
    /// A set's letter, in the place of a candidate that the cell does not have.
    struct Label {
        std::size_t set;
        Candidate slot;
    };

    /// Joins the members of a group, as far as there is a clear way between them.
    struct Band {
        /// The case in whose picture it is. None for the picture of the whole step.
        std::optional<int> inCase;
        Candidates group;
        std::vector<QPolygonF> lines;
    };

    static constexpr double bandWidth = 0.11;

    /// Routing is too slow to repeat for every frame, so each thread keeps its latest layout. The
    /// result is good until the thread's next call.
    static const LinkLayout& of(const Step& step, const Board& board);

    /// The links of each case. Empty unless the step is a forcing chain.
    std::vector<LinkRange> cases;
    /// False for a pattern, whose links are read in either direction.
    bool isDirected = false;
    std::vector<LetteredSet> sets;
    std::vector<Label> labels;
    /// One for each link, empty where it has no line. Cases are never drawn together, so each is
    /// routed on its own.
    std::vector<Arrow> arrows;
    /// The different links in which the cases end. The conclusion shows only these.
    std::vector<Link> endings;
    std::vector<Arrow> endingArrows;
    /// To each removed candidate, from those of which one is true and all of which it sees.
    std::vector<QPolygonF> sightLines;
    std::vector<Band> bands;
    /// The ends of a chain for the further digits that it removes.
    std::vector<Candidates> furtherEnds;
    /// For each link of a pattern, the paragraph with which it appears. Empty where the words do
    /// not name the links' houses.
    std::vector<int> paragraphs;
    int reasonCount = 0;
};

/// A letter in each cell of each set.
std::vector<LinkLayout::Label> labelsOf(const std::vector<LetteredSet>& sets, const Board& board);

Arrow routeOf(const Link& link, ArrowRouter& router, bool isDirected);

/// Whether one of `links` passes through the set.
bool usesSet(std::span<const Link> links, const LetteredSet& set);

} // namespace crosshatch::internal
