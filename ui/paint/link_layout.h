#pragma once

#include "core/board/candidate_set.h"
#include "ui/paint/arrow_router.h"
#include "ui/text/step_parts.h"

namespace crosshatch::internal {

/// Where a step's arrows, lines and letters go.
struct LinkLayout {
    /// A set's letter, in the place of a candidate that the cell does not have.
    struct Label {
        std::size_t set;
        Candidate slot;
    };

    /// Routing is too slow to repeat for every frame, so each thread keeps its latest layout. The
    /// result is good until the thread's next call.
    static const LinkLayout& of(const Step& step, const Board& board);

    /// The links of each case. Empty unless the step is a forcing chain.
    std::vector<LinkRange> cases;
    /// False for a pattern, whose links are read in either direction.
    bool isDirected = false;
    std::vector<LetteredSet> sets;
    std::vector<Label> labels;
    /// One for each link. Cases are never drawn together, so each is routed on its own.
    std::vector<Arrow> arrows;
    /// The different links in which the cases end. The conclusion shows only these.
    std::vector<Link> endings;
    std::vector<Arrow> endingArrows;
    /// To each removed candidate, from those of which one is true and all of which it sees.
    std::vector<Arrow> sightLines;
};

/// Whether one of `links` passes through the set.
bool usesSet(std::span<const Link> links, const LetteredSet& set);

} // namespace crosshatch::internal
