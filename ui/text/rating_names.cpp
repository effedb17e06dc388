#include "ui/text/rating_names.h"

#include <array>

namespace crosshatch::internal {

QString RatingNames::level(Level level)
{
    static constexpr std::array<const char*, levelCount> names{
        QT_TR_NOOP("Easy"), QT_TR_NOOP("Medium"), QT_TR_NOOP("Hard"), QT_TR_NOOP("Expert"),
        QT_TR_NOOP("Extreme")};
    return tr(names[static_cast<int>(level)]);
}

QString RatingNames::levelAndRating(const Rating& rating)
{
    return level(rating.level) + u' ' + QString::fromStdString(difficultyText(rating.difficulty));
}

} // namespace crosshatch::internal
