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
    /// "Expert 7.1"
    static QString levelAndRating(const Rating& rating);
};

} // namespace crosshatch::internal
