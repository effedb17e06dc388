#pragma once

#include "core/step/step.h"

#include <QByteArrayList>

#include <span>

namespace crosshatch::internal {

/// A line for each step: its technique, then `r1c2=3` for what it places and `r1c2-3` for what it
/// removes. Below a net, and indented, come each assumption and the steps that follow from it.
QByteArrayList linesOfPath(std::span<const Step> steps);

/// Words the first line that differs, with the number of its step. Empty if none does.
QByteArray firstDifference(const QByteArrayList& expected, const QByteArrayList& found);

} // namespace crosshatch::internal
