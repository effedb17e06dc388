#include "ui/paint/arrow_router.h"

#include <QRectF>

#include <algorithm>
#include <cmath>
#include <limits>

namespace crosshatch::internal {
namespace {

constexpr int shaftSegments = 20;
/// Costs are in degrees: how much more an arrow would bend to avoid the thing.
constexpr double costOfPencilMark = 25;
constexpr double costOfCellOfLength = 100;
constexpr double costOfHeadOnShaft = 400;
constexpr double costOfWriting = 600;
constexpr double costOfCellOfMissingShaft = 5000;
constexpr double forbidden = 10000;

/// One way for an arrow to bend: a cubic Bézier curve. Both angles are measured from the straight
/// line, towards the same side, so equal angles make a bow and opposite ones an S.
struct Bend {
    double leavingAngle;
    double arrivingAngle;
    /// How far the curve keeps to those angles, as a share of the distance between its ends.
    double reach;
    double cost;
};

constexpr Bend noBend{0, 0, 0.3, 0};

/// A slight bow counts as the gentlest.
const std::vector<Bend>& bendsGentlestFirst()
{
    static const std::vector<Bend> bends = [] {
        std::vector<double> angles{0, 180};
        for (double angle : {10, 20, 32, 45, 60, 75, 90, 112, 135, 157})
            angles.insert(angles.end(), {angle, -angle});
        std::vector<Bend> all;
        for (double leaving : angles)
            for (double arriving : angles)
                for (const auto& [reach, cost] : {std::pair{0.3, 0}, {0.12, 20}, {0.55, 40}})
                    all.push_back({leaving, arriving, reach,
                                   std::abs(std::abs(leaving + arriving) - 20)
                                       + 1.5 * std::abs(leaving - arriving) + cost});
        std::ranges::stable_sort(all, {}, &Bend::cost);
        return all;
    }();
    return bends;
}

QPointF unitVectorAt(double degrees)
{
    return QLineF::fromPolar(1, degrees).p2();
}

double squaredLength(QPointF vector)
{
    return QPointF::dotProduct(vector, vector);
}

double squaredDistance(QPointF point, QPointF start, QPointF end)
{
    const QPointF along = end - start;
    const double share = QPointF::dotProduct(point - start, along) / squaredLength(along);
    return squaredLength(start + along * std::clamp(share, 0.0, 1.0) - point);
}

bool comesWithin(const QPolygonF& line, QPointF point, double distance)
{
    for (int index = 1; index < line.size(); ++index)
        if (squaredDistance(point, line[index - 1], line[index]) < distance * distance)
            return true;
    return false;
}

/// An arrow starts and ends just clear of its marks.
Arrow arrowAlong(const QLineF& span, const Bend& bend, double width)
{
    const double gap = ArrowRouter::markRadius + width / 2 + 0.002;
    const QPointF out = unitVectorAt(span.angle() + bend.leavingAngle);
    const QPointF in = unitVectorAt(span.angle() + 180 - bend.arrivingAngle);
    const QPointF start = span.p1() + out * gap;
    const QPointF end = span.p2() + in * (gap + Arrow::headLength);
    const double handle = bend.reach * QLineF(start, end).length();

    Arrow arrow{.tip = span.p2() + in * gap};
    arrow.shaft.reserve(shaftSegments + 1);
    for (int index = 0; index <= shaftSegments; ++index) {
        const double done = 1.0 * index / shaftSegments;
        const double left = 1 - done;
        arrow.shaft << left * left * (left * start + 3 * done * (start + out * handle))
                           + done * done * (done * end + 3 * left * (end + in * handle));
    }
    return arrow;
}

/// Between close marks, most bends would have the shaft double back.
bool hasKink(const Arrow& arrow)
{
    constexpr double cosineOfSharpestTurn = 0.7;
    for (int index = 1; index <= shaftSegments; ++index) {
        const QPointF next = index == shaftSegments ? arrow.tip : arrow.shaft[index + 1];
        const QPointF before = arrow.shaft[index] - arrow.shaft[index - 1];
        const QPointF after = next - arrow.shaft[index];
        if (QPointF::dotProduct(before, after)
            <= cosineOfSharpestTurn * std::sqrt(squaredLength(before) * squaredLength(after)))
            return true;
    }
    return false;
}

/// A head with too little shaft is a blob that points nowhere, so close marks get a loop.
double costOfShortShaft(const Arrow& arrow, ArrowRouter::Course course)
{
    double missing = course == ArrowRouter::Course::Bowed ? 0.42 : 0.1;
    for (int index = 1; index <= shaftSegments && missing > 0; ++index)
        missing -= QLineF(arrow.shaft[index - 1], arrow.shaft[index]).length();
    return costOfCellOfMissingShaft * std::max(0.0, missing);
}

QPointF middleOfHead(const Arrow& arrow)
{
    return (2 * arrow.shaft.last() + arrow.tip) / 3;
}

} // namespace

Arrow Arrow::grownTo(double progress) const
{
    if (progress >= 1 || shaft.isEmpty())
        return *this;
    const double reached = progress * static_cast<double>(shaft.size() - 1);
    const auto whole = static_cast<int>(reached);
    const QLineF segment(shaft[whole], shaft[whole + 1]);
    Arrow part{shaft.first(whole + 1), {}};
    part.shaft << segment.pointAt(reached - whole);
    part.tip = part.shaft.last() + unitVectorAt(segment.angle()) * headLength;
    return part;
}

QPolygonF Arrow::head() const
{
    const QPointF back = shaft.last() - tip;
    const QPointF aside = QPointF(-back.y(), back.x()) * (headWidth / 2 / headLength);
    return QPolygonF({tip, shaft.last() + aside, shaft.last() - aside});
}

void ArrowRouter::avoid(QPointF centre, Obstruction what)
{
    if (what == Obstruction::Mark)
        m_obstacles.push_back({centre, markRadius, forbidden});
    else
        m_obstacles.push_back({centre, 0.6 * markRadius,
                               what == Obstruction::Writing ? costOfWriting : costOfPencilMark});
}

Arrow ArrowRouter::route(std::span<const QLineF> spans, Course course)
{
    Arrow best = cheapestRoute(spans, course, Arrow::shaftWidth).arrow;
    m_obstacles.push_back({middleOfHead(best), 0.7 * Arrow::headLength, forbidden});
    m_earlierShafts.push_back(best.shaft);
    return best;
}

std::optional<QPolygonF> ArrowRouter::routeIfClear(std::span<const QLineF> spans,
                                                   double width) const
{
    Route best = cheapestRoute(spans, Course::Straight, width);
    if (best.cost >= forbidden)
        return std::nullopt;
    return best.arrow.shaft << best.arrow.tip;
}

ArrowRouter::Route ArrowRouter::cheapestRoute(std::span<const QLineF> spans, Course course,
                                              double width) const
{
    Arrow best;
    double bestCost = std::numeric_limits<double>::infinity();
    // False once bending further cannot pay.
    const auto consider = [&](const QLineF& span, const Bend& bend) {
        double cost = bend.cost + costOfCellOfLength * (span.length() - spans.front().length());
        if (cost >= bestCost)
            return false;
        Arrow arrow = arrowAlong(span, bend, width);
        if (hasKink(arrow))
            return true;
        cost += costOfShortShaft(arrow, course);
        cost += costOfContacts(arrow, width, bestCost - cost);
        if (cost < bestCost) {
            best = std::move(arrow);
            bestCost = cost;
        }
        return true;
    };
    for (const QLineF& span : spans) {
        if (course == Course::Straight)
            consider(span, noBend);
        for (const Bend& bend : bendsGentlestFirst())
            if (!consider(span, bend))
                break;
    }
    return {best, bestCost};
}

double ArrowRouter::costOfContacts(const Arrow& arrow, double width, double limit) const
{
    constexpr QRectF gridAndRim(-0.05, -0.05, 9.1, 9.1);
    QPolygonF head = arrow.head();
    head << arrow.tip;
    // A line without a head keeps its width right up to the tip.
    QPolygonF line = arrow.shaft;
    line << arrow.tip;
    const QRectF bounds = arrow.shaft.boundingRect() | head.boundingRect();
    double cost = gridAndRim.contains(bounds) ? 0 : forbidden / 2;

    const QRectF near =
        bounds.adjusted(-2 * markRadius, -2 * markRadius, 2 * markRadius, 2 * markRadius);
    for (const Obstacle& obstacle : m_obstacles) {
        if (cost >= limit)
            return cost;
        if (near.contains(obstacle.centre)
            && (comesWithin(head, obstacle.centre, obstacle.radius)
                || comesWithin(line, obstacle.centre, obstacle.radius + width / 2)))
            cost += obstacle.cost;
    }
    for (const QPolygonF& shaft : m_earlierShafts)
        if (comesWithin(shaft, middleOfHead(arrow), Arrow::headWidth))
            return cost + costOfHeadOnShaft;
    return cost;
}

} // namespace crosshatch::internal
