#pragma once

#include "tests/io/layouts.h"
#include "tests/support/fixtures.h"

namespace crosshatch::internal {

inline const QString easyCells = sdmText(sample::easy);
inline const QString easyAnswer = sdmText(sample::easySolution);
inline const QString hardCells = sdmText(sample::hard);

/// The nine rows of the easy puzzle, each with its line end.
QString easyLines(const QString& separator, const QString& blank, const QString& before = {},
                  const QString& after = {});

/// Adds a test's data: the `bytes` of a file, and the records that are `expected` of it.
void addFamilyCases();

} // namespace crosshatch::internal
