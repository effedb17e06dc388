#pragma once

#include "core/rating/rating.h"

#include <QCoreApplication>

namespace crosshatch::internal {

class RatingNames {
    Q_DECLARE_TR_FUNCTIONS(RatingNames)

public:
    /// "Expert"
    static QString level(Level level);
    /// "about 9 minutes". Few people's times are known for long or hard puzzles, so those get
    /// "10 to 20 minutes" or "over 30 minutes".
    static QString typicalTime(int seconds, Level level);
    /// The same for a column of minutes: "9", "10–20" or "30+".
    static QString briefTime(int minutes, Level level);
    /// "Medium · about 9 minutes"
    static QString levelAndTime(Level level, int seconds);

    /// Sudoku Explainer's rating: "7.3", or "≈9.4" for an estimate.
    static QString briefSeRating(Difficulty rating);
    /// A sentence, and for an estimate another that says how far it may be off.
    static QString seRating(Difficulty rating);
    static QString awaitedSeRating();
};

} // namespace crosshatch::internal
