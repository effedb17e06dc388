#pragma once

#include "ui/model/playback/moment.h"
#include "ui/paint/canvas.h"
#include "ui/paint/link_layout.h"

namespace crosshatch::internal {

/// A candidate that a link joins, as it is drawn.
struct LinkEnd {
    Candidate candidate;
    /// Base if the argument makes it true, and Cover if false.
    Role role;
    /// False for an alternative or a member of a true group, which only may be true.
    bool isKnown = true;
    bool isLit = true;
    /// Whether one link takes it as true and another as false.
    bool isUsedBothWays = false;
};

/// Draws the links that a moment shows, their ends, and the almost locked sets that they pass
/// through.
class LinkPainter {
public:
    LinkPainter(Canvas& canvas, const Step& step, const Board& board, const Moment& moment);

    /// Whether the step marks alternatives, which this draws in place of their own badges.
    bool hasCases() const { return !m_layout.cases.empty(); }
    bool isDirected() const { return m_layout.isDirected; }
    /// Each candidate once.
    std::vector<LinkEnd> ends() const;

    void paintSetTints();
    void paintSets();
    void paintShafts();
    void paintEnds();
    /// Last of all, so that nothing covers them.
    void paintHeads();

private:
    struct ShownLink {
        const Link* link;
        Arrow arrow;
        double progress = 1;
        bool isLit = true;
    };

    void showTold(const Telling& telling);
    void showAllLinks();
    void showSets(std::span<const Link> links, std::span<const Link> lit);
    QColor colourOf(const ShownLink& shown) const;
    /// The ends of the link that are marked so far.
    std::vector<DrawnStatement> statementsOf(const ShownLink& shown) const;
    /// The sets that are shown, in the order of painting: lit and small ones last.
    std::vector<std::size_t> shownSets() const;
    void paintEnd(const LinkEnd& end);
    void paintBands();
    void paintLine(const QPolygonF& line, QPen pen);

    Canvas& m_canvas;
    const Step& m_step;
    const Board& m_board;
    const Moment& m_moment;
    const LinkLayout& m_layout;
    std::vector<ShownLink> m_links;
    /// What the chain or its case supposes.
    const Link* m_first = nullptr;
    /// The opacity of each set.
    std::vector<double> m_setStrengths;
};

} // namespace crosshatch::internal
