#pragma once

#include "core/rating/rating.h"

#include <QCoreApplication>

namespace crosshatch::internal {

class RatingNames {
    Q_DECLARE_TR_FUNCTIONS(RatingNames)

public:
    /// "Expert"
    static QString level(Level level);
    /// "Expert 7.1"
    static QString levelAndRating(const Rating& rating);
};

} // namespace crosshatch::internal
