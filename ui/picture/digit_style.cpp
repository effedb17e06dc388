#include "ui/picture/digit_style.h"

namespace crosshatch::internal {
namespace {

/// The edges of strokes, and JPEG, mix some of the ground into the ink. This is what remains of the
/// difference in ink when that is allowed for.
float inkDifference(const DigitStyle& one, const DigitStyle& other, QVector3D channels)
{
    const QVector3D ink = (one.ink - other.ink) * channels;
    const QVector3D ground = (one.ground - other.ground) * channels;
    const float share = QVector3D::dotProduct(ink, ground) / (ground.lengthSquared() + 1e-3F);
    return (ink - std::clamp(share, 0.F, 0.8F) * ground).length();
}

} // namespace

DigitStyles stylesOf(const SeenCells& cells, CellSet typed)
{
    QVector3D usualInk;
    for (Cell cell : typed)
        usualInk += cells[cell].ink / static_cast<float>(typed.size());

    DigitStyles styles;
    for (Cell cell : CellSet::all()) {
        const SeenCell& seen = cells[cell];
        // A highlight lessens the contrast of any ink.
        const float strength =
            (seen.ink - seen.ground).length() / ((usualInk - seen.ground).length() + 1);
        styles[cell] = {seen.ink, seen.ground, seen.height,
                        std::log(seen.strokeWidth * std::min(strength, 1.5F) + 1e-3F)};
    }
    for (Cell cell : typed)
        for (Cell other : typed)
            if (cells[other].likeliestValue() == cells[cell].likeliestValue()
                && groundDistance(styles[cell], styles[other]) < 25)
                styles[cell].lightness =
                    std::max(styles[cell].lightness, styles[other].weight - styles[cell].weight);
    for (Cell cell : typed) {
        float nearest = 255;
        for (Cell blank : CellSet::all())
            if (cells[blank].likeliestValue() == 0)
                nearest = std::min(
                    nearest,
                    ((cells[cell].ground - cells[blank].ground) * QVector3D(0.5, 1, 1)).length());
        styles[cell].shading = std::log(nearest + 3);
    }
    return styles;
}

float hueDistance(const DigitStyle& one, const DigitStyle& other)
{
    return inkDifference(one, other, {0, 1, 1}) / 5;
}

float brightnessDistance(const DigitStyle& one, const DigitStyle& other)
{
    return inkDifference(one, other, {1, 0, 0}) / 12;
}

float inkDistance(const DigitStyle& one, const DigitStyle& other)
{
    return std::hypot(hueDistance(one, other), brightnessDistance(one, other));
}

float weightDistance(const DigitStyle& one, const DigitStyle& other)
{
    return std::abs(one.weight - other.weight) / 0.1F;
}

float lightnessDistance(const DigitStyle& one, const DigitStyle& other)
{
    return std::abs(one.lightness - other.lightness) / 0.07F;
}

float heightDistance(const DigitStyle& one, const DigitStyle& other)
{
    return std::abs(one.height - other.height) / 0.03F;
}

float groundDistance(const DigitStyle& one, const DigitStyle& other)
{
    return (one.ground - other.ground).length() / 4;
}

float shadingDistance(const DigitStyle& one, const DigitStyle& other)
{
    return std::abs(one.shading - other.shading) / 0.12F;
}

} // namespace crosshatch::internal
