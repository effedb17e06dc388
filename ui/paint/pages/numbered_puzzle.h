#pragma once

#include "core/board/position.h"
#include "core/step/step.h"

#include <QString>

#include <optional>

namespace crosshatch::internal {

/// A puzzle as it goes onto paper or a web page.
struct NumberedPuzzle {
    Position position;
    int number = 1;
    /// The user's own text. It may be empty.
    QString title;
    /// The entries and pencil marks to print, if they are wanted.
    std::optional<Position> game;
    /// The steps that the user chose for its solution to begin with.
    std::vector<Step> chosenSteps;
};

} // namespace crosshatch::internal
