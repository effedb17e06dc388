#pragma once

#include <QLineF>
#include <QPolygonF>

#include <optional>
#include <span>
#include <vector>

namespace crosshatch::internal {

/// Lengths here are in cells, from the grid's top left corner, so a route fits a board of any size.
struct Arrow {
    static constexpr double shaftWidth = 0.03;
    static constexpr double headLength = 0.14;
    static constexpr double headWidth = 0.12;

    /// The part that has been drawn at `progress`, from 0 to 1.
    Arrow grownTo(double progress) const;
    /// The three corners, the tip first.
    QPolygonF head() const;

    /// From the tail to the back of the head.
    QPolygonF shaft;
    QPointF tip;
};

/// Finds the gentlest curve between two marks that touches no mark, and no head of an earlier
/// arrow.
class ArrowRouter {
public:
    /// What a route looks like when nothing is in its way. A slight bow tells an arrow from the
    /// grid's lines; straight lines bring out the shape of a pattern.
    enum class Course : bool { Bowed, Straight };

    /// Every shape that marks a candidate fits in a circle of this radius.
    static constexpr double markRadius = 0.165;

    /// What an arrow goes around: a mark always, and the others if a smaller detour will do.
    enum class Obstruction : std::uint8_t { Mark, Writing, PencilMark };

    /// The arrows' own ends are marks too.
    void avoid(QPointF centre, Obstruction what);
    /// Joins the two ends of one of `spans`, which come shortest first.
    Arrow route(std::span<const QLineF> spans, Course course);
    /// The same for a line without a head that the picture can do without. None if it would touch
    /// a mark.
    std::optional<QPolygonF> routeIfClear(std::span<const QLineF> spans, double width) const;

private:
    struct Route {
        Arrow arrow;
        double cost;
    };

    struct Obstacle {
        QPointF centre;
        double radius;
        double cost;
    };

    Route cheapestRoute(std::span<const QLineF> spans, Course course, double width) const;
    /// What the arrow runs into. The sum stops once it reaches `limit`.
    double costOfContacts(const Arrow& arrow, double width, double limit) const;

    std::vector<Obstacle> m_obstacles;
    std::vector<QPolygonF> m_earlierShafts;
};

} // namespace crosshatch::internal
