#pragma once

#include "ui/picture/seen_grid.h"

namespace crosshatch::internal {

/// How a digit is set, apart from which digit it is.
struct DigitStyle {
    QVector3D ink;
    QVector3D ground;
    float height = 0;
    /// The log of how much ink there is to a length of stroke, which blurring does not change.
    float weight = 0;
    /// How far the weight is below that of the heaviest digit of the same value. This shows a
    /// smaller difference, as a 1 and an 8 differ even in one font.
    float lightness = 0;
    /// The log of how far the ground is from that of any blank cell. This shows the shading of
    /// clues on a board that has a gradient or a texture.
    float shading = 0;
};

using DigitStyles = Table<Cell, DigitStyle>;

DigitStyles stylesOf(const SeenCells& cells, CellSet typed);

// Each distance is scaled so that digits of one style are seldom more than 1 apart.
using StyleDistance = float (*)(const DigitStyle&, const DigitStyle&);

float hueDistance(const DigitStyle& one, const DigitStyle& other);
float brightnessDistance(const DigitStyle& one, const DigitStyle& other);
/// Hue and brightness together.
float inkDistance(const DigitStyle& one, const DigitStyle& other);
float weightDistance(const DigitStyle& one, const DigitStyle& other);
float lightnessDistance(const DigitStyle& one, const DigitStyle& other);
float heightDistance(const DigitStyle& one, const DigitStyle& other);
float groundDistance(const DigitStyle& one, const DigitStyle& other);
float shadingDistance(const DigitStyle& one, const DigitStyle& other);

} // namespace crosshatch::internal
